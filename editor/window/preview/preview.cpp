#include "window/preview/preview.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

#include "window/context/level_analysis.h"
#include "window/context/playback.h"
#include "window/preview/dialogs.h"
#include "window/preview/phone_screen.h"
#include "window/preview/play_panel.h"
#include "window/widgets/controls.h"

namespace sw {

Preview::Preview(LevelContext& context)
    : context_(context),
      failure_(SceneView::whyUnavailable()),
      menu_(new QMenu(tr("P&review"), this)),
      playMode_(new QAction(tr("Play the Level"), this)),
      profiles_(new QComboBox),
      backdrop_(plainLabel({}, look::kMuted)),
      warning_(plainLabel({}, look::kAccent)),
      panel_(new PlayPanel(context)) {
    setAccessibleName(tr("3D preview"));
    backdrop_->setObjectName("preview notice");
    backdrop_->setAlignment(Qt::AlignCenter);
    backdrop_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    backdrop_->setMinimumSize(200, 120);
    backdrop_->setBackgroundRole(QPalette::Base);
    backdrop_->setAutoFillBackground(true);
    backdrop_->installEventFilter(this);
    warning_->setObjectName("pool warning");
    warning_->setFont(look::font(11));
    warning_->setMargin(4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(newBar());
    column->addWidget(backdrop_, 1);
    column->addWidget(warning_);
    column->addWidget(panel_);
    panel_->hide();
    makeScreen();
    if (!screen_) qWarning().noquote() << "No 3D preview:" << failure_;
    fillMenu();

    connect(&context, &LevelContext::levelChanged, this, &Preview::follow);
    connect(&context, &LevelContext::modeChanged, this, &Preview::follow);
    connect(&context.playhead(), &Playhead::lineChanged, this, &Preview::warnOfPool);
    connect(&context.analysis().winRates(), &WinRateAnalyzer::changed, this, &Preview::warnOfPool);
    setOptions(options_);
}

QLayout* Preview::newBar() {
    playMode_->setCheckable(true);
    playMode_->setIconText(tr("Play"));
    playMode_->setShortcut(Qt::Key_P);
    playMode_->setToolTip(tr("Switch between editing and playing (P)"));
    connect(playMode_, &QAction::triggered, &context_.playback(), &Playback::setInPlay);
    QToolButton* play = raisedButton(playMode_);

    profiles_->setAccessibleName(tr("Device"));
    profiles_->setFocusPolicy(Qt::TabFocus);
    for (int index = 0; index < std::ssize(kDeviceProfiles); ++index) {
        if (index != kCustomProfile) profiles_->addItem(QObject::tr(kDeviceProfiles.at(index).name), index);
    }
    profiles_->addItem(QObject::tr(kDeviceProfiles[kCustomProfile].name), kCustomProfile);
    profiles_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(profiles_, &QComboBox::activated, this, [this] {
        PreviewOptions chosen = options_;
        chosen.profile = profiles_->currentData().toInt();
        const std::optional<Device> custom =
            chosen.isCustom() ? askForDevice(*this, options_.custom) : options_.custom;
        chosen.custom = custom.value_or(Device());
        setOptions(custom ? chosen : options_);
    });

    auto* more = new QToolButton;
    more->setAccessibleName(tr("Preview options"));
    more->setToolTip(tr("Skin, sound, timings, overlays and export"));
    more->setIcon(look::icon("options"));
    more->setMenu(menu_);
    more->setPopupMode(QToolButton::InstantPopup);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 0, 8, 5);
    bar->setSpacing(6);
    bar->addWidget(play);
    bar->addWidget(profiles_, 1);
    bar->addWidget(more);
    return bar;
}

void Preview::makeScreen() {
    if (!failure_.isEmpty()) return;
    auto screen = std::make_unique<PhoneScreen>(context_);
    if (!screen->isLoaded()) {
        failure_ = tr("The 3D preview could not be loaded: %1").arg(screen->errors().value(0).description());
        return;
    }
    screen_ = screen.release();
    screen_->setParent(backdrop_);
    screen_->start();
    connect(screen_, &QQuickWidget::sceneGraphError, this,
            [this](QQuickWindow::SceneGraphError /*error*/, const QString& message) {
                failure_ = tr("The 3D preview cannot draw: %1").arg(message);
                follow();
            });
}

void Preview::fillMenu() {
    Playhead& playhead = context_.playhead();
    auto* skins = new QActionGroup(this);
    for (int index = 0; const char* title : kSkinTitles) {
        const QString name = tr(title);
        const auto skin = static_cast<Skin>(index++);
        QAction* action = skins->addAction(menu_->addAction(name, this, [this, chosen = skin] {
            context_.editTheme(tr("Change the skin"), [&](Theme& theme) { theme.feel.skin = chosen; });
        }));
        action->setCheckable(true);
        connect(menu_, &QMenu::aboutToShow, action,
                [&playhead, action, chosen = skin] { action->setChecked(playhead.feel().skin == chosen); });
    }
    menu_->addAction(tr("Timings…"), this, [this, dialog = static_cast<QWidget*>(nullptr)]() mutable {
        if (!dialog) dialog = newTimingsDialog(*this, context_);
        dialog->show();
    });
    menu_->addSeparator();
    const auto addSwitch = [this](QMenu* menu, const QString& name, bool PreviewOptions::* option) {
        QAction* action = menu->addAction(name, this, [this, option](bool isOn) {
            PreviewOptions chosen = options_;
            chosen.*option = isOn;
            setOptions(chosen);
        });
        action->setCheckable(true);
        connect(this, &Preview::optionsChanged, action,
                [this, action, option] { action->setChecked(options_.*option); });
    };
    if (Speaker::isBuiltIn()) addSwitch(menu_, tr("Sound"), &PreviewOptions::hasSound);
    addSwitch(menu_, tr("Symbols on the Pieces"), &PreviewOptions::showsSymbols);
    QMenu* advanced = menu_->addMenu(tr("Advanced"));
    addSwitch(advanced, tr("Combo Sounds on a Pentatonic Scale"), &PreviewOptions::isPentatonic);
    addSwitch(advanced, tr("Light the Pieces"), &PreviewOptions::isLit);
    addSwitch(advanced, tr("Frame Times"), &PreviewOptions::showsMeter);
    addSwitch(advanced, tr("Touch Zones"), &PreviewOptions::showsZones);
    menu_->addSeparator();
    QAction* still = menu_->addAction(tr("Export a Still…"), this,
                                      [this] { askToExportStill(*this, context_, screen_->look()); });
    QAction* recording = menu_->addAction(
        tr("Record the Replay…"), this, [this] { askToRecord(*this, context_, screen_->look(), options_); });
    connect(menu_, &QMenu::aboutToShow, this, [this, still, recording] {
        still->setEnabled(failure_.isEmpty() && context_.playhead().board());
        recording->setEnabled(still->isEnabled());
    });
}

void Preview::showPlayPanel(bool shows) {
    panel_->setVisible(shows);
}

QList<QAction*> Preview::playCommands() const {
    return QList{playMode_} + panel_->commands();
}

bool Preview::isUpToDate() const {
    return !screen_ || screen_->isUpToDate();
}

void Preview::setOptions(const PreviewOptions& options) {
    options_ = options;
    profiles_->setCurrentIndex(profiles_->findData(options.profile));
    const Device& device = options.device();
    profiles_->setToolTip(tr("%1 × %2 dp at %3 pixels each, %4 frames a second")
                              .arg(device.screen.width())
                              .arg(device.screen.height())
                              .arg(device.density)
                              .arg(device.frameRate) +
                          (device.hasEffects ? "" : tr("; no shadows or flashes")));
    if (screen_) screen_->setOptions(options);
    placeScreen();
    follow();
    emit optionsChanged();
}

void Preview::follow() {
    const bool hasBoard = context_.playhead().board().has_value();
    playMode_->setEnabled(hasBoard);
    playMode_->setChecked(context_.isInPlay());
    const std::string reason = context_.level() ? whyUnplayable(*context_.level()).value_or("") : "";
    backdrop_->setText(!failure_.isEmpty() || reason.empty()
                           ? failure_
                           : tr("Nothing to show: %1.").arg(QString::fromStdString(reason)));
    if (screen_) screen_->setVisible(hasBoard && failure_.isEmpty());
    warnOfPool();
}

void Preview::warnOfPool() {
    int peak = context_.playhead().peakTiles();
    if (const std::optional<ModelRuns>& runs = context_.analysis().winRates().full())
        peak = std::max(peak, runs->total().peakTiles.percentile(100).value_or(0));
    const int pool = options_.device().tilePool;
    warning_->setVisible(peak > pool || !options_.device().hasEffects);
    warning_->setText(
        peak > pool ? tr("This level peaks at %1 tiles, over the device's pool of %2.").arg(peak).arg(pool)
                    : tr("This phone does without shadows and flashes."));
}

bool Preview::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) placeScreen();
    return false;
}

void Preview::placeScreen() {
    if (!screen_) return;
    QRect place({}, options_.fitsPanel()
                        ? backdrop_->size()
                        : options_.device().screen.scaled(backdrop_->size(), Qt::KeepAspectRatio));
    place.moveCenter(backdrop_->rect().center());
    screen_->setGeometry(place);
}

}  // namespace sw
