#include "victim.h"

#include <cstdio>

#include <QApplication>
#include <QTimer>

#include "games/hex/window/editor.h"
#include "games/sort/author/container_edits.h"
#include "games/sort/window/editor.h"
#include "window/app/main_window.h"

namespace sw::test {

namespace {

void sayReady() {
    std::puts("ready");
    std::fflush(stdout);
}

}  // namespace

int runVictim(const QString& work, const QString& path) {
    if (work == "save") {
        PackDocument pack(path);
        for (int round = 0;; ++round) {
            pack.insert("Add", 0, {SortEditor().newLevel(), HexEditor().newLevel()});
            for (int index = pack.size() - 5; index < pack.size(); ++index) {
                Level level = *pack.level(index).level();
                infoOf(level).name = std::string(100'000 + round, 'x');
                pack.level(index).editDetails("Rename", level);
            }
            if (round == 1) sayReady();
            pack.save();
        }
    }
    MainWindow window;
    window.openPack().load(path);
    window.context().toolbox().edit(
        "Add", [](Level& level) { insertContainers(std::get<sort::Level>(level), 0, {{7}}); });
    window.pack().add("Add", {HexEditor().newLevel()});
    sayReady();
    return QApplication::exec();
}

}  // namespace sw::test
