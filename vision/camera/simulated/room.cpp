#include "vision/camera/simulated/room.h"

#include "vision/camera/simulated/canvas.h"

#include <cmath>

namespace curio::vision {

namespace {

constexpr Colour wall = rgb(0x93a3a6);
constexpr Colour panelling = rgb(0x6f7f85);
constexpr Colour plaster = rgb(0xdcd9d0);
constexpr Colour boards = rgb(0x8a7f76);
constexpr Colour darkWood = rgb(0x554d4a);
constexpr Colour shadow = rgb(0x1c2428).withOpacity(0.16);
constexpr Colour lamplight = rgb(0xfffaee);

constexpr double railHeight = 300;
constexpr double floorHeight = 400;

void drawWallAndFloor(Canvas& canvas)
{
    const double width = roomSize.width;
    canvas.box({0, railHeight}, {width, floorHeight}, 0, panelling);
    for (int left = 14; left < width; left += 126)
        canvas.box({1.0 * left, railHeight + 20}, {left + 108.0, floorHeight - 28}, 4,
                   shadow.withOpacity(0.1));
    canvas.box({0, railHeight - 4}, {width, railHeight + 3}, 0, plaster);
    canvas.box({0, floorHeight}, {width, 1.0 * roomSize.height}, 0, boards);
    for (int board = -6; board <= 6; ++board)
        canvas.line({width / 2 + board * 58, floorHeight}, {width / 2 + board * 92, 1.0 * roomSize.height}, 1,
                    shadow);
    canvas.box({0, floorHeight - 12}, {width, floorHeight}, 0, plaster);
    canvas.box({0, 0}, {width, 12}, 0, plaster);
    canvas.box({0, 13}, {width, 17}, 0, shadow);
}

void drawLamp(Canvas& canvas, double x)
{
    canvas.disc({x, 140}, 105, lamplight.withOpacity(0.3), 170);
    canvas.line({x, 12}, {x, 34}, 2, darkWood);
    canvas.disc({x, 50}, 7, lamplight);
    canvas.polygon({{x - 7, 32}, {x + 7, 32}, {x + 21, 50}, {x - 21, 50}}, darkWood);
}

void drawFrame(Canvas& canvas, CameraPoint topLeft, CameraPoint bottomRight, Colour paper)
{
    const CameraPoint drop{3, 6};
    const CameraPoint rim{6, 6};
    canvas.box(topLeft + drop, bottomRight + drop, 3, shadow);
    canvas.box(topLeft, bottomRight, 3, darkWood);
    canvas.box(topLeft + rim, bottomRight - rim, 0, plaster);
    canvas.box(topLeft + rim * 2, bottomRight - rim * 2, 0, paper);
    const CameraPoint label{(topLeft.x + bottomRight.x) / 2, bottomRight.y + 22};
    canvas.box(label - CameraPoint{18, 6}, label + CameraPoint{18, 6}, 2, plaster);
    canvas.line(label - CameraPoint{11, 0}, label + CameraPoint{11, 0}, 1, panelling);
}

void drawLandscape(Canvas& canvas)
{
    drawFrame(canvas, {34, 92}, {196, 222}, rgb(0xbcc7cc));
    canvas.disc({158, 128}, 11, rgb(0xf1ede2));
    canvas.polygon({{46, 210}, {46, 176}, {88, 128}, {124, 172}, {146, 154}, {184, 188}, {184, 210}},
                   rgb(0x808c99));
    canvas.polygon({{88, 128}, {102, 145}, {93, 143}, {87, 150}, {81, 142}, {74, 144}}, rgb(0xeceae4));
    canvas.polygon({{46, 210}, {46, 196}, {84, 182}, {132, 198}, {184, 190}, {184, 210}}, rgb(0x62726f));
}

void drawAmmonite(Canvas& canvas)
{
    drawFrame(canvas, {468, 84}, {584, 200}, rgb(0x606a74));
    // Chambers along a logarithmic spiral, smallest first.
    for (int chamber = 0; chamber <= 46; ++chamber) {
        const double angle = chamber * 0.3;
        const double reach = 3 * std::exp(0.158 * angle);
        const CameraPoint centre =
            CameraPoint{523, 139} + CameraPoint{std::cos(angle), std::sin(angle)} * reach;
        canvas.disc(centre, reach * 0.46 + 0.8, rgb(0x968f84));
        canvas.disc(centre, reach * 0.46 - 0.4, rgb(0xd6cfc2));
    }
}

void drawVase(Canvas& canvas)
{
    const Colour clay = rgb(0x8f7c74);
    canvas.oval({574, 432}, {54, 9}, shadow);
    canvas.box({540, 326}, {604, 432}, 2, plaster);
    canvas.box({588, 326}, {604, 432}, 2, shadow);
    canvas.box({533, 318}, {611, 328}, 2, rgb(0xeae8e1));
    canvas.curve({563, 250}, {534, 246}, {552, 278}, 3, clay);
    canvas.curve({581, 250}, {610, 246}, {592, 278}, 3, clay);
    canvas.box({564, 242}, {580, 314}, 0, clay);
    canvas.oval({572, 285}, {25, 27}, clay);
    canvas.box({559, 238}, {585, 244}, 3, clay);
    canvas.box({559, 312}, {585, 317}, 2, clay);
    canvas.line({550, 280}, {594, 280}, 3, darkWood);
    canvas.line({549, 288}, {595, 288}, 1, plaster);
}

void drawPlant(Canvas& canvas)
{
    const CameraPoint root{62, 392};
    canvas.oval({64, 436}, {38, 7}, shadow);
    for (const int leaf : {-3, 3, -2, 2, -1, 1, 0}) {
        const CameraPoint tip = root + CameraPoint{leaf * 15.0, -112.0 + leaf * leaf * 6};
        canvas.curve(root, {root.x + leaf * 4, tip.y + 10}, tip, 9,
                     leaf % 2 == 0 ? rgb(0x4b5d58) : rgb(0x596c65));
    }
    canvas.polygon({{38, 390}, {86, 390}, {79, 436}, {45, 436}}, rgb(0xc4bdb2));
    canvas.box({35, 384}, {89, 394}, 3, plaster);
}

} // namespace

Picture drawRoom()
{
    Canvas canvas(roomSize, wall);
    drawWallAndFloor(canvas);
    drawLamp(canvas, 115);
    drawLamp(canvas, 526);
    drawLandscape(canvas);
    drawAmmonite(canvas);
    drawVase(canvas);
    drawPlant(canvas);
    return std::move(canvas).finish();
}

} // namespace curio::vision
