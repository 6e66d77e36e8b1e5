#include "exchange/import/import_options.h"

namespace sw {

void ImportOptions::answer(const QStringList& flags) {
    for (qsizetype index = 0; index < flags.size(); ++index) {
        const QString& flag = flags[index];
        if (flag == "--top-first" || flag == "--bottom-first") {
            isTopFirst = flag == "--top-first";
            continue;
        }
        if (flag == "--by-columns" || flag == "--by-rows") {
            isColumnByColumn = flag == "--by-columns";
            continue;
        }
        const QString value = flags.value(++index);
        if (flag == "--rules") rulesObject = value.toStdString();
        if (flag == "--empty") spares = value.toInt();
        if (flag == "--shape") isHexagon = value == "hexagon";
        if (flag == "--order-by") isOrderedByNumber = value == "number";
        if (flag == "--set") sets = sets.value_or(QStringList()) << value;
        if (flag == "--field")
            fields[value.section('=', 0, -2).toStdString()] = value.section('=', -1).toStdString();
        if (flag == "--grid")
            grid = static_cast<Offset>(std::ranges::find(kOffsetNames, value.toStdString()) -
                                       kOffsetNames.begin());
    }
}

}  // namespace sw
