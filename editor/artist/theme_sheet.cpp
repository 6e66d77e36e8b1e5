#include "artist/theme_sheet.h"

#include <QFileInfo>
#include <QFontDatabase>
#include <QTimer>

#include "artist/asset_dialogs.h"
#include "widgets/sheet_form.h"

namespace sw {

namespace {

void describePigment(Sheet& sheet, Theme& theme, int index) {
    Pigment& pigment = theme.pigments[index];
    if (std::string name = pigment.name;
        sheet.text({"Name", "As levels spell it; no two may be the same"}, name) && !name.empty() &&
        !theme.find(name))
        pigment.name = name;
    QStringList symbols;
    for (const std::string_view name : kSymbolNames) symbols << QString::fromUtf8(name);
    sheet.choice({"Symbol", "Tells pieces apart without their color"}, pigment.symbol, symbols);
    if (!theme.sprites.empty()) {
        QStringList labels{"By its name"};
        for (const auto& [label, box] : theme.sprites) labels << QString::fromStdString(label);
        if (auto chosen = std::max<qsizetype>(0, labels.indexOf(QString::fromStdString(pigment.label)));
            sheet.choice({"Sprite", "Its label in the atlas"}, chosen, labels))
            pigment.label = chosen == 0 ? "" : labels[chosen].toStdString();
    }
    sheet.flag({"Locked", "Fixes and imports leave it as it is"}, pigment.isLocked);
    if (pigment.highlight && sheet.button({"Highlight"}, "Follow the pigment")) pigment.highlight.reset();
    if (sheet.button({"Pigment"}, "Remove")) theme.pigments.erase(theme.pigments.begin() + index);
}

/// Returns the asset for which a file is to be chosen, if there is one.
Asset Theme::* describeTheme(Sheet& sheet, Theme& theme) {
    sheet.heading({"Theme"});
    sheet.text({"Title"}, theme.name);
    sheet.choice({"Skin", "Of sort levels in 3D"}, theme.feel.sortSkin,
                 {"Balls in tubes", "Birds on branches"});
    Asset Theme::* wanted = nullptr;
    for (const auto& [label, asset] :
         {std::pair("Matcap", &Theme::matcap), {"Atlas", &Theme::atlas}, {"Font file", &Theme::font}}) {
        QStringList choices{"None", "Choose a file…"};
        if (!(theme.*asset).file.empty())
            choices << QFileInfo(QString::fromStdString((theme.*asset).file)).fileName();
        int chosen = choices.size() > 2 ? 2 : 0;
        if (!sheet.choice({label, "You can also drop a file on this page"}, chosen, choices)) continue;
        if (chosen == 0) theme.*asset = {};
        if (chosen == 0 && asset == &Theme::atlas) theme.sprites.clear();
        if (chosen == 1) wanted = asset;
    }
    QStringList families = QFontDatabase::families();
    if (!families.contains(QString::fromStdString(theme.fontFamily)))
        families << QString::fromStdString(theme.fontFamily);
    if (auto chosen = families.indexOf(QString::fromStdString(theme.fontFamily));
        theme.font.file.empty() && sheet.choice({"HUD font"}, chosen, families))
        theme.fontFamily = families[chosen].toStdString();

    sheet.heading({"Timings"});
    for (const TimingSetting& setting : kTimingSettings) {
        if (double value = setting.millisecondsIn(theme.feel.timings);
            sheet.number({setting.label}, value,
                         {1.0 * setting.leastMilliseconds, 1.0 * setting.mostMilliseconds, 0, " ms"}))
            setting.set(theme.feel.timings, qRound(value));
    }
    sheet.heading({"Distances that are reported"});
    sheet.number({"Error under"}, theme.checks.error, {0, 1, 3});
    sheet.number({"Impaired under", "A warning with a deficiency, or in glare"}, theme.checks.impaired,
                 {0, 1, 3});
    sheet.number({"Normal under", "A warning with normal vision"}, theme.checks.normal, {0, 1, 3});
    sheet.flag({"Judge grayscale", "Few sets of more than eight colors pass"}, theme.checks.judgesGray);
    return wanted;
}

}  // namespace

QWidget* newThemeForm(QWidget& page, ThemeBench& bench) {
    const auto describe = [&bench](Sheet& sheet, Theme& theme) {
        if (!bench.choice().inScene && !theme.pigments.empty())
            describePigment(sheet, theme, bench.choice().pigment);
        return describeTheme(sheet, theme);
    };
    const auto show = [&bench, describe](Sheet& sheet) {
        Theme theme = bench.theme();
        describe(sheet, theme);
    };
    const auto answer = [&page, &bench, describe](const Caption& caption, Sheet& sheet) {
        Asset Theme::* wanted = nullptr;
        bench.bench().editTheme("Change " + caption.label.toLower(),
                                [&](Theme& theme) { wanted = describe(sheet, theme); });
        if (wanted)
            QTimer::singleShot(0, &bench, [&page, &bench, wanted] { askForAsset(page, bench, wanted); });
    };
    auto* form = new SheetForm(show, answer);
    QObject::connect(&bench, &ThemeBench::changed, form, &SheetForm::refresh);
    return form;
}

}  // namespace sw
