#include "app/editor/media/preview.h"

#include "app/display/display.h"
#include "app/kiosk/kiosk.h"
#include "app/paint/text_layout.h"
#include "app/show/load.h"
#include "media/probe/probe.h"

namespace curio::editor {

namespace {

/// By then a screen has settled, and an item's label is still up.
constexpr Seconds previewTime = 2500ms;
constexpr Seconds previewStep = 250ms;

/// Stands in for the main loop: a clip is one still frame, and each thumbnail comes at once.
class Rehearsal {
public:
    Rehearsal(show::LoadedShow loaded, kiosk::Setup setup) : kiosk_(std::move(loaded), std::move(setup), now_)
    {}

    display::Composition after(const kiosk::Audition& audition)
    {
        dispatch(audition);
        if (asked_) {
            const media::Clip& seen =
                asked_->clip.slides.empty() ? asked_->clip : asked_->clip.slides.front();
            clip_ = {.play = asked_->play, .picture = media::posterOf(seen), .position = 2s, .length = 10s};
        }
        for (const Instant end = now_ + previewTime; now_ < end; now_ += previewStep) {
            kiosk_.draw(); // which asks for the thumbnails
            dispatch(kiosk::Tick{.clip = clip_});
        }
        return {.list = kiosk_.draw(), .clip = clip_ ? clip_->picture : std::nullopt};
    }

private:
    void dispatch(const kiosk::Event& event)
    {
        for (const kiosk::Command& command : kiosk_.handle(now_, event))
            if (const auto* play = std::get_if<kiosk::PlayClip>(&command))
                asked_ = *play;
            else if (std::holds_alternative<kiosk::StopClip>(command))
                asked_.reset();
            else if (const auto* wanted = std::get_if<kiosk::ThumbnailRequest>(&command))
                dispatch(kiosk::Thumbnail{wanted->key, show::thumbnailOf(wanted->shown, wanted->shape)});
    }

    Instant now_{1000s};
    kiosk::Kiosk kiosk_;
    std::optional<kiosk::PlayClip> asked_;
    std::optional<media::ClipView> clip_;
};

} // namespace

void savePreview(const PreviewRequest& request, const std::filesystem::path& png)
{
    Problems shownElsewhere;
    show::LoadedShow loaded = show::load(request.mapFile, shownElsewhere);
    content::Settings settings = content::loadSettings(request.settingsFile, shownElsewhere);
    settings.hours = {};
    kiosk::Audition audition{.language = request.language};
    if (const auto* screen = std::get_if<kiosk::ScreenId>(&request.subject))
        audition.subject = *screen;
    else if (const content::Item* item = loaded.find(std::get<std::string>(request.subject)))
        audition.subject = *item;
    else
        throw std::runtime_error("it cannot be shown until its problem is mended");

    display::Display display(
        {.headless = true,
         .window = settings.quarterTurns % 2 == 0 ? PixelSize{1280, 720} : PixelSize{720, 1280}});
    Rehearsal rehearsal(std::move(loaded),
                        {.stage = display.stage(), .settings = settings, .measure = paint::textMeasurer()});
    display.show(rehearsal.after(audition), Clock::now());
    std::filesystem::remove(png);
    display.saveScreenshot(png);
}

} // namespace curio::editor
