#include "vision/camera/simulated/visitor.h"

#include <algorithm>

namespace curio::vision {

namespace {

constexpr Colour skin = rgb(0xc9ab98);
constexpr Colour shadedSkin = rgb(0xb39482);
constexpr Colour hair = rgb(0x3b3335);
constexpr Colour jumper = rgb(0x434c60);
constexpr Colour sleeve = rgb(0x505a70);
constexpr Colour collar = rgb(0xe6e2d8);

constexpr double headHeight = 186;
constexpr double shoulderHeight = 298;
constexpr double shoulderReach = 58;
constexpr double armLength = 230;

CameraPoint directionOf(CameraPoint step)
{
    return step / std::max(length(step), 1.0);
}

} // namespace

void Visitor::drawBody(Canvas& canvas, std::optional<CameraPoint> lookingAt) const
{
    canvas.box({x_ - 72, 266}, {x_ + 72, 540}, 48, jumper);
    for (const double stripe : {350.0, 368.0})
        canvas.box({x_ - 72, stripe}, {x_ + 72, stripe + 6}, 0, collar.withOpacity(0.55));
    canvas.oval({x_, 272}, {29, 19}, collar);
    canvas.box({x_ - 17, 230}, {x_ + 17, 281}, 15, shadedSkin);
    drawHead(canvas, lookingAt ? directionOf(*lookingAt - CameraPoint{x_, headHeight}) : CameraPoint{});
}

void Visitor::drawHead(Canvas& canvas, CameraPoint gaze) const
{
    const CameraPoint head{x_, headHeight};
    canvas.disc(head + CameraPoint{0, -72}, 23, hair);
    canvas.oval(head + CameraPoint{0, -8}, {60, 60}, hair);
    for (const double side : {-1.0, 1.0})
        canvas.disc(head + CameraPoint{side * 51, 14}, 10, shadedSkin);
    canvas.oval(head + CameraPoint{0, 8}, {50, 55}, skin);
    canvas.curve(head + CameraPoint{16, -46}, head + CameraPoint{-6, -22}, head + CameraPoint{-44, -18}, 20,
                 hair);
    canvas.curve(head + CameraPoint{-36, -34}, head + CameraPoint{26, -58}, head + CameraPoint{47, -16}, 18,
                 hair);

    const CameraPoint face = head + gaze * 5;
    for (const double side : {-1.0, 1.0}) {
        const CameraPoint eye = face + CameraPoint{side * 19, 10};
        canvas.disc(eye + CameraPoint{side * 10, 18}, 9, rgb(0xc4908a).withOpacity(0.5), 8);
        canvas.oval(eye, {4.5, 6}, hair);
        canvas.disc(eye + CameraPoint{1.5, -2.5}, 1.7, collar);
    }
    canvas.curve(face + CameraPoint{-4, 24}, face + CameraPoint{0, 28}, face + CameraPoint{4, 24}, 2,
                 shadedSkin);
    canvas.curve(face + CameraPoint{-14, 36}, face + CameraPoint{0, 50}, face + CameraPoint{14, 36}, 2,
                 rgb(0x6e4c49));
}

void Visitor::drawArm(Canvas& canvas, Side side, CameraPoint hand) const
{
    const double outward = static_cast<int>(side);
    const CameraPoint shoulder{x_ + outward * shoulderReach, shoulderHeight};
    // The nearer the hand, the more the elbow drops and sticks out.
    const double slack = std::max(armLength - distance(shoulder, hand), 30.0);
    const CameraPoint elbow = mix(shoulder, hand, 0.45) + CameraPoint{outward * 0.35, 0.95} * slack;
    const CameraPoint forearm = directionOf(hand - elbow);
    canvas.line(hand - forearm * 30, hand, 22, skin);
    canvas.disc(hand - forearm * 30, 16, collar);
    canvas.curve(shoulder, elbow, hand - forearm * 38, 34, sleeve);
    canvas.disc(hand, 19, skin);
}

void Visitor::drawRestingArm(Canvas& canvas, Side side) const
{
    drawArm(canvas, side, {x_ + static_cast<int>(side) * (shoulderReach + 32), shoulderHeight + armLength});
}

void Visitor::drawFinger(Canvas& canvas, CameraPoint knuckle, CameraPoint tip)
{
    canvas.line(knuckle, tip, 10, skin);
}

} // namespace curio::vision
