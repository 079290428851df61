#include "vision/camera/simulated/scene_renderer.h"

#include "vision/camera/simulated/card_face.h"
#include "vision/camera/simulated/room.h"
#include "vision/camera/simulated/visitor.h"

#include <algorithm>

namespace curio::vision {

namespace {

using Side = Visitor::Side;

constexpr double middle = roomSize.width / 2.0;

struct DrawnBall {
    CameraPoint centre;
    Colour colour;
};

/// From left to right in the picture.
std::vector<DrawnBall> ballsOf(const Scene& scene)
{
    std::vector<DrawnBall> balls;
    for (const Scene::HeldBall& ball : scene.balls) {
        // Far enough to leave the picture, and no further than an arm can be drawn.
        const auto near = [](double share) { return std::fmin(std::fmax(share, -0.25), 1.25); };
        balls.push_back(
            {{(1 - near(ball.at.x)) * roomSize.width - 0.5, near(ball.at.y) * roomSize.height - 0.5},
             ball.colour.withOpacity(1)});
    }
    std::ranges::sort(balls, {}, [](const DrawnBall& ball) { return ball.centre.x; });
    return balls;
}

/// The visitor steps along with the balls, and stands a little aside so as not to be hidden by one.
double standingPlace(const std::vector<DrawnBall>& balls, bool holdsCard)
{
    if (balls.empty())
        return holdsCard ? middle - 70 : middle;
    const double between = (balls.front().centre.x + balls.back().centre.x) / 2;
    return middle + (between - middle) * 0.6 + (balls.size() == 1 ? 95 : 0);
}

/// To the visitor's side, unless a ball would be in front of it there.
CameraPoint cardCentre(const std::vector<DrawnBall>& balls, double width)
{
    const double aside = std::min(balls.empty() ? 110.0 : 200.0, middle - width / 2 - 8);
    const bool rightIsTaken = !balls.empty() && balls.back().centre.x > middle;
    return {rightIsTaken ? middle - aside : middle + aside, 230};
}

void drawCard(Canvas& canvas, const Visitor& visitor, const Picture& face, CameraPoint centre)
{
    const CameraPoint half{face.size.width / 2.0, face.size.height / 2.0};
    const CameraPoint drop{8, 10};
    const CameraPoint rim{4, 4};
    const CameraPoint grip = centre + CameraPoint{half.x * 0.2, half.y + 10};
    visitor.drawArm(canvas, Side::Right, grip);
    canvas.box(centre - half + drop, centre + half + drop, 10, rgb(0x1c2428).withOpacity(0.2));
    canvas.box(centre - half - rim, centre + half + rim, 10, cardPaper);
    canvas.paste(face, centre - half + CameraPoint{1, 1});
    Visitor::drawFinger(canvas, grip + CameraPoint{2, 2}, grip + CameraPoint{-12, -13});
}

void drawBall(Canvas& canvas, const Visitor& visitor, Side side, const DrawnBall& ball)
{
    constexpr double radius = SceneRenderer::ballRadius;
    const CameraPoint palm = ball.centre + CameraPoint{0, radius + 4};
    visitor.drawArm(canvas, side, palm);
    for (const double way : {-1.0, 1.0})
        Visitor::drawFinger(canvas, palm + CameraPoint{way * 10, 4},
                            ball.centre + CameraPoint{way * 0.92, 0.5} * radius);
    canvas.disc(ball.centre, radius, mix(ball.colour, rgb(0x000000), 0.22));
    canvas.disc(ball.centre - CameraPoint{0.11, 0.14} * radius, radius * 0.66, ball.colour, radius * 0.34);
    canvas.disc(ball.centre - CameraPoint{0.32, 0.38} * radius, radius * 0.18,
                rgb(0xffffff).withOpacity(0.55), radius * 0.36);
}

} // namespace

SceneRenderer::SceneRenderer() : room_(drawRoom()) {}

Picture SceneRenderer::draw(const Scene& scene)
{
    if (scene.card && scene.card != card_) {
        face_ = faceOf(*scene.card);
        card_ = scene.card;
    }
    const std::vector<DrawnBall> balls = ballsOf(scene);
    const std::optional<CameraPoint> card =
        scene.card ? std::optional(cardCentre(balls, face_.size.width)) : std::nullopt;
    const Visitor visitor(standingPlace(balls, card.has_value()));

    Canvas canvas(room_);
    visitor.drawBody(canvas, balls.empty() ? card : balls.front().centre);
    if (balls.empty())
        visitor.drawRestingArm(canvas, Side::Left);
    if (card)
        drawCard(canvas, visitor, face_, *card);
    else if (balls.size() < 2)
        visitor.drawRestingArm(canvas, Side::Right);
    for (const DrawnBall& ball : balls)
        drawBall(canvas, visitor, &ball == &balls.front() ? Side::Left : Side::Right, ball);
    return std::move(canvas).finish();
}

} // namespace curio::vision
