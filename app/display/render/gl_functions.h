#pragma once

#include <SDL.h>
#include <SDL_opengles2.h>

namespace curio::display {

/// Functions that OpenGL 3 and OpenGL ES 2 share, from the current context. Curio links to neither library.
class GlFunctions {
    bool complete_ = true; // first, since loading each function updates it

    template <typename Function>
    Function* load(const char* name)
    {
        void* address = SDL_GL_GetProcAddress(name);
        complete_ &= address != nullptr;
        return reinterpret_cast<Function*>(address);
    }

public:
    bool complete() const { return complete_; }

#define CURIO_GL_FUNCTION(member, name) decltype(name)* const member = load<decltype(name)>(#name)
    CURIO_GL_FUNCTION(attachShader, glAttachShader);
    CURIO_GL_FUNCTION(bindAttribLocation, glBindAttribLocation);
    CURIO_GL_FUNCTION(bindBuffer, glBindBuffer);
    CURIO_GL_FUNCTION(bindRenderbuffer, glBindRenderbuffer);
    CURIO_GL_FUNCTION(checkFramebufferStatus, glCheckFramebufferStatus);
    CURIO_GL_FUNCTION(clear, glClear);
    CURIO_GL_FUNCTION(compileShader, glCompileShader);
    CURIO_GL_FUNCTION(createProgram, glCreateProgram);
    CURIO_GL_FUNCTION(createShader, glCreateShader);
    CURIO_GL_FUNCTION(deleteProgram, glDeleteProgram);
    CURIO_GL_FUNCTION(deleteRenderbuffers, glDeleteRenderbuffers);
    CURIO_GL_FUNCTION(deleteShader, glDeleteShader);
    CURIO_GL_FUNCTION(disable, glDisable);
    CURIO_GL_FUNCTION(disableVertexAttribArray, glDisableVertexAttribArray);
    CURIO_GL_FUNCTION(drawArrays, glDrawArrays);
    CURIO_GL_FUNCTION(enable, glEnable);
    CURIO_GL_FUNCTION(enableVertexAttribArray, glEnableVertexAttribArray);
    CURIO_GL_FUNCTION(framebufferRenderbuffer, glFramebufferRenderbuffer);
    CURIO_GL_FUNCTION(genRenderbuffers, glGenRenderbuffers);
    CURIO_GL_FUNCTION(getIntegerv, glGetIntegerv);
    CURIO_GL_FUNCTION(getProgramiv, glGetProgramiv);
    CURIO_GL_FUNCTION(getVertexAttribiv, glGetVertexAttribiv);
    CURIO_GL_FUNCTION(isEnabled, glIsEnabled);
    CURIO_GL_FUNCTION(linkProgram, glLinkProgram);
    CURIO_GL_FUNCTION(renderbufferStorage, glRenderbufferStorage);
    CURIO_GL_FUNCTION(shaderSource, glShaderSource);
    CURIO_GL_FUNCTION(useProgram, glUseProgram);
    CURIO_GL_FUNCTION(vertexAttribPointer, glVertexAttribPointer);
    CURIO_GL_FUNCTION(viewport, glViewport);
#undef CURIO_GL_FUNCTION
};

} // namespace curio::display
