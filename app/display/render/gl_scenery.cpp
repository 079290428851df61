#include "app/display/render/gl_scenery.h"

#include "app/display/render/gl_functions.h"

namespace curio::display {

using namespace ui;

namespace {

/// Each way. Linear filtering then gives each pixel the mean of its samples.
constexpr int samplesPerPixel = 2;

/// In normalised device coordinates, just inside the clipping planes.
constexpr double farthestZ = 0.9999;

constexpr GLuint positionAttribute = 0;
constexpr GLuint colourAttribute = 1;

constexpr const char* vertexShader = R"(
    attribute vec3 position;
    attribute vec4 colour;
    varying vec4 shade;
    void main() { gl_Position = vec4(position, 1.0); shade = colour; })";

constexpr const char* fragmentShader = R"(
    #ifdef GL_ES
    precision mediump float;
    #endif
    varying vec4 shade;
    void main() { gl_FragColor = shade; })";

struct Vertex {
    std::array<float, 3> position;
    std::array<std::uint8_t, 4> rgba;
};

/// The sky's triangles, and then the scenery's own.
std::vector<Vertex> verticesOf(const Scenery& scenery)
{
    double maxInverseDepth = std::numeric_limits<double>::min();
    for (const Triangle& triangle : *scenery.triangles)
        for (const Triangle::Corner& corner : triangle.corners)
            maxInverseDepth = std::max(maxInverseDepth, corner.inverseDepth);

    const Rect& rect = scenery.rect;
    std::vector<Vertex> vertices;
    const auto add = [&](Point at, double inverseDepth, Colour colour) {
        vertices.push_back({{static_cast<float>(2 * (at.x - rect.left) / rect.width - 1),
                             static_cast<float>(2 * (at.y - rect.top) / rect.height - 1),
                             static_cast<float>(farthestZ * (1 - 2 * inverseDepth / maxInverseDepth))},
                            {colour.red, colour.green, colour.blue, 255}});
    };
    const double gradientTop = scenery.horizon - scenery.gradientHeight();
    const std::array<std::pair<double, Colour>, 4> stops{
        {{std::min(rect.top, gradientTop), scenery.zenith},
         {gradientTop, scenery.zenith},
         {scenery.horizon, scenery.haze},
         {std::max(rect.bottom(), scenery.horizon), scenery.haze}}};
    for (std::size_t band = 0; band + 1 < stops.size(); ++band)
        for (const auto& [right, lower] : {std::pair(0, 0), {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}})
            add({rect.left + right * rect.width, stops[band + lower].first}, 0, stops[band + lower].second);
    for (const Triangle& triangle : *scenery.triangles)
        for (const Triangle::Corner& corner : triangle.corners)
            add(corner.at, corner.inverseDepth, triangle.colour);
    return vertices;
}

/// 0 if it does not link.
GLuint makeProgram(const GlFunctions& gl)
{
    const GLuint program = gl.createProgram();
    for (const auto& [kind, source] :
         {std::pair(GL_VERTEX_SHADER, vertexShader), {GL_FRAGMENT_SHADER, fragmentShader}}) {
        const GLuint shader = gl.createShader(kind);
        gl.shaderSource(shader, 1, &source, nullptr);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
        gl.deleteShader(shader);
    }
    gl.bindAttribLocation(program, positionAttribute, "position");
    gl.bindAttribLocation(program, colourAttribute, "colour");
    gl.linkProgram(program);
    GLint linked = 0;
    gl.getProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked)
        gl.deleteProgram(program);
    return linked ? program : 0;
}

/// Puts back, at its end, the state that SDL has cached and would not set again.
class SavedGlState {
public:
    explicit SavedGlState(const GlFunctions& gl)
        : gl_(gl), blends_(gl.isEnabled(GL_BLEND)), scissors_(gl.isEnabled(GL_SCISSOR_TEST))
    {
        gl.getIntegerv(GL_CURRENT_PROGRAM, &program_);
        gl.getIntegerv(GL_ARRAY_BUFFER_BINDING, &arrayBuffer_);
        gl.getIntegerv(GL_VIEWPORT, viewport_.data());
        for (const GLuint attribute : {positionAttribute, colourAttribute})
            gl.getVertexAttribiv(attribute, GL_VERTEX_ATTRIB_ARRAY_ENABLED, &attributesEnabled_[attribute]);
    }

    ~SavedGlState()
    {
        gl_.useProgram(program_);
        gl_.bindBuffer(GL_ARRAY_BUFFER, arrayBuffer_);
        gl_.viewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
        (blends_ ? gl_.enable : gl_.disable)(GL_BLEND);
        (scissors_ ? gl_.enable : gl_.disable)(GL_SCISSOR_TEST);
        gl_.disable(GL_DEPTH_TEST);
        for (const GLuint attribute : {positionAttribute, colourAttribute})
            (attributesEnabled_[attribute] ? gl_.enableVertexAttribArray
                                           : gl_.disableVertexAttribArray)(attribute);
    }

    SavedGlState(const SavedGlState&) = delete;
    SavedGlState& operator=(const SavedGlState&) = delete;

private:
    const GlFunctions& gl_;
    bool blends_;
    bool scissors_;
    GLint program_ = 0;
    GLint arrayBuffer_ = 0;
    std::array<GLint, 4> viewport_{};
    std::array<GLint, 2> attributesEnabled_{};
};

} // namespace

GlScenery::GlScenery(SDL_Renderer& renderer) : renderer_(renderer), gl_(std::make_unique<GlFunctions>())
{
    if (!gl_->complete())
        return;
    program_ = makeProgram(*gl_);
    if (program_ != 0)
        gl_->genRenderbuffers(1, &depthBuffer_);
}

GlScenery::~GlScenery()
{
    if (program_ == 0)
        return;
    gl_->deleteRenderbuffers(1, &depthBuffer_);
    gl_->deleteProgram(program_);
}

SDL_Texture* GlScenery::render(const Scenery& scenery, PixelSize size)
{
    if (program_ == 0)
        return nullptr;
    if (const PixelSize samples{size.width * samplesPerPixel, size.height * samplesPerPixel};
        samples != samples_) {
        samples_ = samples;
        // SDL's OpenGL ES renderer stores other formats with red and blue swapped.
        texture_.reset(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_ABGR8888, SDL_TEXTUREACCESS_TARGET,
                                         samples.width, samples.height));
        gl_->bindRenderbuffer(GL_RENDERBUFFER, depthBuffer_);
        gl_->renderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24_OES, samples.width, samples.height);
    }
    SDL_Texture* const target = SDL_GetRenderTarget(&renderer_);
    SDL_Rect viewport;
    SDL_RenderGetViewport(&renderer_, &viewport);
    const bool drawn = texture_ && SDL_SetRenderTarget(&renderer_, texture_.get()) == 0 &&
                       SDL_RenderFlush(&renderer_) == 0 && drawToTarget(scenery);
    SDL_SetRenderTarget(&renderer_, target);
    SDL_RenderSetViewport(&renderer_, &viewport);
    return drawn ? texture_.get() : nullptr;
}

bool GlScenery::drawToTarget(const Scenery& scenery)
{
    const GlFunctions& gl = *gl_;
    const SavedGlState saved(gl);
    gl.framebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depthBuffer_);
    const bool usable = gl.checkFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    if (usable) {
        const std::vector<Vertex> vertices = verticesOf(scenery);
        gl.viewport(0, 0, samples_.width, samples_.height);
        gl.disable(GL_BLEND);
        gl.disable(GL_SCISSOR_TEST);
        gl.enable(GL_DEPTH_TEST);
        gl.clear(GL_DEPTH_BUFFER_BIT);
        gl.useProgram(program_);
        gl.bindBuffer(GL_ARRAY_BUFFER, 0);
        gl.enableVertexAttribArray(positionAttribute);
        gl.enableVertexAttribArray(colourAttribute);
        gl.vertexAttribPointer(positionAttribute, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                               &vertices[0].position);
        gl.vertexAttribPointer(colourAttribute, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex),
                               &vertices[0].rgba);
        gl.drawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
    }
    // SDL shares the framebuffer object among all its textures of this size.
    gl.framebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 0);
    return usable;
}

} // namespace curio::display
