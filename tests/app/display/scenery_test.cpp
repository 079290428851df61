#include "app/display/render/scenery_texture.h"
#include "tests/support/catch.h"
#include "ui/random.h"

using namespace curio;
using namespace curio::display;

namespace {

constexpr PixelSize pictureSize{320, 240};
constexpr SDL_Rect sceneryArea{20, 10, 280, 200};
using Pixels = std::vector<std::uint8_t>;

/// Triangles that overlap, pierce each other and reach past the edges.
ui::Scenery randomScenery(std::uint64_t seed)
{
    ui::Random random(seed);
    std::vector<ui::Triangle> triangles(25);
    for (ui::Triangle& triangle : triangles) {
        const Point centre{random.between(0, 280), random.between(0, 200)};
        for (ui::Triangle::Corner& corner : triangle.corners)
            corner = {centre + Point{random.between(-90, 90), random.between(-90, 90)},
                      random.between(0.005, 3)};
        triangle.colour = rgb(random.below(0x1000000));
    }
    return {{0, 0, 280, 200},
            rgb(0x2040f0),
            rgb(0xf0e0d0),
            120,
            std::make_shared<const std::vector<ui::Triangle>>(triangles)};
}

/// By testing every triangle at the point.
Colour colourAt(const ui::Scenery& scenery, Point point)
{
    Colour colour = mix(scenery.haze, scenery.zenith,
                        std::clamp((scenery.horizon - point.y) / scenery.gradientHeight(), 0.0, 1.0));
    double nearest = 0;
    for (const auto& [corners, fill] : *scenery.triangles) {
        std::array<double, 3> weights{};
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Point one = corners[(corner + 1) % 3].at - point;
            const Point other = corners[(corner + 2) % 3].at - point;
            weights[corner] = one.x * other.y - one.y * other.x;
        }
        const double area = weights[0] + weights[1] + weights[2];
        double inverseDepth = 0;
        for (std::size_t corner = 0; corner < 3; ++corner)
            inverseDepth +=
                weights[corner] / area >= 0 ? weights[corner] / area * corners[corner].inverseDepth : -1e9;
        if (inverseDepth > nearest) {
            nearest = inverseDepth;
            colour = fill;
        }
    }
    return colour;
}

/// The scenery, over and under things that SDL draws by itself.
Pixels drawn(SDL_Renderer& renderer, SDL_Texture* scenery)
{
    REQUIRE(scenery);
    SDL_SetRenderDrawColor(&renderer, 200, 30, 0, 255);
    SDL_RenderFillRect(&renderer, nullptr);
    SDL_SetTextureScaleMode(scenery, SDL_ScaleModeLinear);
    SDL_RenderCopy(&renderer, scenery, nullptr, &sceneryArea);
    SDL_SetRenderDrawBlendMode(&renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(&renderer, 0, 255, 0, 128);
    constexpr SDL_Rect overlay{0, 215, 200, 20};
    SDL_RenderFillRect(&renderer, &overlay);
    Pixels pixels(std::size_t{3} * pictureSize.width * pictureSize.height);
    SDL_RenderReadPixels(&renderer, nullptr, SDL_PIXELFORMAT_RGB24, pixels.data(), 3 * pictureSize.width);
    return pixels;
}

double meanError(const Pixels& one, const Pixels& other)
{
    double sum = 0;
    for (std::size_t index = 0; index < one.size(); ++index)
        sum += std::abs(one[index] - other[index]);
    return sum / static_cast<double>(one.size());
}

} // namespace

TEST_CASE("scenery in software shows the nearest triangle at each pixel")
{
    const Handle<SDL_Surface, SDL_FreeSurface> surface(
        SDL_CreateRGBSurfaceWithFormat(0, pictureSize.width, pictureSize.height, 32, SDL_PIXELFORMAT_RGB888));
    const Handle<SDL_Renderer, SDL_DestroyRenderer> renderer(SDL_CreateSoftwareRenderer(surface.get()));
    SoftwareScenery software;
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const ui::Scenery scenery = randomScenery(seed);
        const Pixels pixels =
            drawn(*renderer, software.render(*renderer, scenery, {sceneryArea.w, sceneryArea.h}));
        Pixels expected = pixels;
        for (int y = 0; y < sceneryArea.h; ++y)
            for (int x = 0; x < sceneryArea.w; ++x) {
                const Colour colour = colourAt(scenery, {x + 0.5, y + 0.5});
                std::ranges::copy(
                    std::array{colour.red, colour.green, colour.blue},
                    &expected[3 * ((y + sceneryArea.y) * pictureSize.width + x + sceneryArea.x)]);
            }
        CHECK(meanError(pixels, expected) < 1.5); // edges differ, by their anti-aliasing
    }
}

// It needs a display with OpenGL, which Mesa's emulation under xvfb-run provides.
TEST_CASE("scenery in OpenGL looks as it does in software, and SDL draws on undisturbed", "[.gl]")
{
    const Subsystem video(SDL_INIT_VIDEO);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, GENERATE("opengl", "opengles2"));
    const Handle<SDL_Window, SDL_DestroyWindow> window(
        SDL_CreateWindow("", 0, 0, pictureSize.width, pictureSize.height, 0));
    const Handle<SDL_Renderer, SDL_DestroyRenderer> renderer(SDL_CreateRenderer(window.get(), -1, 0));
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer.get(), &info);
    REQUIRE(std::string(info.name) == SDL_GetHint(SDL_HINT_RENDER_DRIVER));
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "");

    GlScenery gl(*renderer);
    SoftwareScenery software;
    CachedTexture upright; // as on a rotated screen
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        if (seed == 2)
            SDL_SetRenderTarget(renderer.get(),
                                upright.ensureSize(*renderer, SDL_TEXTUREACCESS_TARGET, pictureSize));
        const ui::Scenery scenery = randomScenery(seed);
        const PixelSize size{sceneryArea.w, sceneryArea.h};
        const Pixels expected = drawn(*renderer, software.render(*renderer, scenery, size));
        CHECK(meanError(drawn(*renderer, gl.render(scenery, size)), expected) < 1);
    }
}
