#include "base/order_merge.h"

#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

Order orderOfLetters(std::string_view letters) {
    Order order;
    for (const char letter : letters) order.emplace_back(1, letter);
    return order;
}

Order changedAtRandom(Order order, Dice& dice, const std::string& author, bool moves) {
    for (int step = dice.below(4); step > 0; --step) {
        const int kind = dice.below(moves ? 3 : 2);
        std::string name = author + std::to_string(step);
        if (kind > 0 && !order.empty()) {
            const auto place = order.begin() + dice.below(static_cast<int>(order.size()));
            name = *place;
            order.erase(place);
        }
        if (kind != 1) order.insert(order.begin() + dice.below(static_cast<int>(order.size()) + 1), name);
    }
    return order;
}

}  // namespace

class OrderMergeTest : public QObject {
    Q_OBJECT

private slots:

    void bothSidesChangesHold_data() {
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<QString>("merged");
        QTest::newRow("each adds") << "abxcde" << "abcdey" << "abxcdey";
        QTest::newRow("at one place") << "abcdex" << "abcdey" << "abcdexy";
        QTest::newRow("the same") << "abxycde" << "abycde" << "abxycde";
        QTest::newRow("after what is deleted") << "abde" << "abcyde" << "abyde";
        QTest::newRow("moves apart") << "bacde" << "abced" << "baced";
        QTest::newRow("a move and a deletion") << "bcdea" << "bcde" << "bcde";
        QTest::newRow("one name to two places") << "cabde" << "abdec" << "conflict";
    }

    void bothSidesChangesHold() {
        QFETCH(const QString, ours);
        QFETCH(const QString, theirs);
        const MergedOrder result = mergeOrders(orderOfLetters("abcde"), orderOfLetters(ours.toStdString()),
                                               orderOfLetters(theirs.toStdString()));
        std::string letters;
        for (const std::string& name : result.order) letters += name;
        QTEST(QString::fromStdString(result.isConflict ? "conflict" : letters), "merged");
    }

    void nothingIsLostOrDoubled() {
        forAll(2000, [](Dice& dice) {
            const Order base = orderOfLetters("abcdefg");
            const bool theyMove = dice.below(2) == 0;
            const Order ours = changedAtRandom(base, dice, "our", true);
            const Order theirs = changedAtRandom(base, dice, "their", theyMove);
            SW_CLAIM(mergeOrders(base, ours, base).order == ours);
            SW_CLAIM(mergeOrders(base, base, theirs).order == theirs);
            SW_CLAIM(mergeOrders(base, ours, ours).order == ours &&
                     !mergeOrders(base, ours, ours).isConflict);

            const MergedOrder merged = mergeOrders(base, ours, theirs);
            Order wanted = sharedWith(ours, theirs);
            for (const Order& side : {ours, theirs})
                std::ranges::copy_if(side, std::back_inserter(wanted),
                                     [](const std::string& name) { return name.size() > 1; });
            SW_CLAIM(std::ranges::is_permutation(merged.order, wanted));
            SW_CLAIM(theyMove || (!merged.isConflict &&
                                  sharedWith(merged.order, ours) == sharedWith(ours, merged.order)));
        });
    }
};

SW_SUITE(OrderMergeTest);
#include "order_merge_test.moc"
