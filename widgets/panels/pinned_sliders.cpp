#include "widgets/panels/pinned_sliders.hpp"

#include <QHBoxLayout>
#include <QLabel>

#include "widgets/panels/param_row.hpp"

namespace hillhop {
namespace {

/// The pinned numbers that the scene has now, in the order of the panel.
std::vector<Address> pinnedAddresses(const Session& session) {
    std::vector<Address> addresses = session.scene().tunableNumbers();
    std::erase_if(addresses, [&](const Address& address) {
        return std::ranges::count(session.view().pinnedSliders,
                                  session.scene().schema().keyOf(address)) == 0;
    });
    return addresses;
}

}  // namespace

PinnedSliders::PinnedSliders(Session& session)
    : session_(session),
      layout_(new QHBoxLayout(this)),
      hint_(new QLabel(tr("Sliders that you pin appear here. F11 or Esc goes back."))) {
    setObjectName("pinnedSliders");
    layout_->setContentsMargins(16, 4, 16, 0);
    layout_->setSpacing(32);
    hint_->setForegroundRole(QPalette::PlaceholderText);
    hint_->setAlignment(Qt::AlignCenter);
    layout_->addWidget(hint_);
    session.watch(Change::Moment | Change::Origin | Change::Display, this, [this] {
        if (isVisible()) refresh();
    });
}

void PinnedSliders::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PinnedSliders::refresh() {
    const std::vector<Address> addresses = pinnedAddresses(session_);
    if (addresses != shown_ || shownKind_ != &session_.kind()) {
        for (ParamRow* row : std::exchange(rows_, {})) row->retire();
        for (const Address& address : addresses)
            layout_->addWidget(rows_.emplace_back(new ParamRow(session_, address, true)), 1);
        shown_ = addresses;
        shownKind_ = &session_.kind();
        hint_->setVisible(rows_.empty());
    }
    const Values values = session_.values();
    for (ParamRow* row : rows_) row->display(values);
}

}  // namespace hillhop
