#include "ui/particles.h"

#include "ui/easing.h"

namespace curio::ui {

namespace {

constexpr double gravity = 700; // stage units a second squared
constexpr std::size_t maxParticles = 400;

} // namespace

void Particles::burst(Rect from, Colour colour, int count, double speed)
{
    for (int i = 0; i < count && particles_.size() < maxParticles; ++i)
        particles_.push_back({.at = from.at(random_.uniform(), random_.uniform()),
                              .velocity = heading(random_.uniform()) * (speed * random_.between(0.3, 1)),
                              .radius = 3.0 + 2 * random_.below(3), // few sizes, so few sprites
                              .colour = i % 4 == 3 ? palette::cream : colour,
                              .lifetime = Seconds(random_.between(0.45, 0.95))});
}

void Particles::advance(Seconds elapsed)
{
    for (Particle& particle : particles_) {
        particle.velocity.y += gravity * elapsed.count();
        particle.at += particle.velocity * elapsed.count();
        particle.age += elapsed;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.lifetime; });
}

void Particles::draw(DrawList& list) const
{
    for (const Particle& particle : particles_)
        list.add(Disc{particle.at, particle.radius, particle.colour},
                 easeOut(1 - progress(particle.age, particle.lifetime)));
}

} // namespace curio::ui
