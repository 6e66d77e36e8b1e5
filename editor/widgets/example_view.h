#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include "widgets/property_list.h"

namespace sw {

class ExampleView : public QWidget {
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
