#include "cases/cases.h"
#include "kinds/kind.h"
#include "pipe/link.h"

namespace arcwalk::properties::detail {
namespace {

class OverThePipe final : public Executor {
public:
    OverThePipe(const Subject& subject, Link& link) : subject_(subject), link_(link) {}

    Observation run(const Law& law, const Case& input, milliseconds limit) override {
        link_.rethrowError();
        link_.allow(limit);
        Observation seen = observe(law, subject_, input);
        link_.rethrowError();
        try {
            link_.freeReleased();  // Now, so that a crash in it has an owner.
        } catch (Failure& failure) {
            failure.focus = within("the destructor", {.edgeCases = edgeCasesOf(subject_, input)});
            seen.addFirst(failure);
        }
        return seen;
    }

    std::optional<Failure> finish() override {
        link_.end();
        return std::nullopt;
    }

    std::string takeOutput() override { return link_.takeOutput(); }

private:
    const Subject& subject_;
    Link& link_;
};

}  // namespace

std::unique_ptr<Executor> overThePipe(const Subject& subject, Link& link) {
    return std::make_unique<OverThePipe>(subject, link);
}

}  // namespace arcwalk::properties::detail
