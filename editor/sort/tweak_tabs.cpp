#include <QTabWidget>

#include "sort/editor.h"
#include "sort/tweak_list.h"

namespace sw {
namespace {

enum Tab { Solution, Repairs, Harder, Easier };

void offerTabs(QTabWidget& tabs, bool needsRepair, bool mayTune) {
    const int chosen = tabs.currentIndex();
    const QSignalBlocker quiet(tabs);
    for (const auto& [tab, isOffered] :
         {std::pair(Solution, !needsRepair), {Repairs, needsRepair}, {Harder, mayTune}, {Easier, mayTune}}) {
        // A call that changes nothing makes a hidden QTabBar forget that it has to lay its tabs out.
        if (tabs.isTabVisible(tab) != isOffered) tabs.setTabVisible(tab, isOffered);
    }
    tabs.setCurrentIndex(tabs.isTabVisible(chosen) ? chosen : needsRepair ? Repairs : Solution);
}

}  // namespace

void SortEditor::addSolverTabs(QTabWidget& tabs, LevelContext& context) const {
    auto* tweaks = new TweakAnalyzer;
    tweaks->setParent(&tabs);
    tabs.addTab(new TweakList(context, *tweaks, TweakList::Purpose::Repair), "Repairs");
    tabs.addTab(new TweakList(context, *tweaks, TweakList::Purpose::Harder), "Harder");
    tabs.addTab(new TweakList(context, *tweaks, TweakList::Purpose::Easier), "Easier");
    const auto follow = [&tabs, &context, tweaks] {
        const bool isOpen = context.levelAs<sort::Level>() != nullptr;
        const bool isSearching = context.solver().isSearching();
        const SolveResult& result = context.solver().assessment().result;
        // The tabs hold still during a search, which most edits end within a blink.
        if (!isOpen || !isSearching)
            offerTabs(tabs, isOpen && result.status == SolveStatus::Unsolvable, isOpen && result.hasWin());
        using enum TweakAnalyzer::Aim;
        const bool isWanted = isOpen && !isSearching && tabs.currentIndex() != Solution;
        tweaks->analyze(context.level(), !isWanted ? None : tabs.currentIndex() == Repairs ? Repair : Tune);
    };
    QObject::connect(&tabs, &QTabWidget::currentChanged, tweaks, follow);
    QObject::connect(&context, &LevelContext::levelChanged, tweaks, follow);
    QObject::connect(&context.solver(), &LiveSolver::changed, tweaks, follow);
    follow();
}

}  // namespace sw
