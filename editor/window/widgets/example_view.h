#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include "window/widgets/property_list.h"

namespace sw {

class ExampleView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(sw::ExampleView)

public:
    ExampleView();

    void setExample(PropertyList::Example example);

protected:
    void paintEvent(QPaintEvent* event) override;
    void enterEvent(QEnterEvent* event) override;

private:
    PropertyList::Example example_;
    QVariantAnimation clock_;
};

}  // namespace sw
