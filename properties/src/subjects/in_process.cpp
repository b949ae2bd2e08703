#include <utility>

#include "cases/cases.h"
#include "kinds/kind.h"
#include "subjects/executor.h"

namespace arcwalk::properties::detail {
namespace {

class InProcess final : public Executor {
public:
    InProcess(const Subject& subject, Supervisor supervisor, Tracer* tracer)
        : subject_(subject), supervisor_(std::move(supervisor)), tracer_(tracer) {}

    Observation run(const Law& law, const Case& input, Manner manner,
                    milliseconds /*limit*/) override {
        if (!supervisor_) return observe(law, subject_, input, tracer_, manner);
        Observation seen;
        const std::string complaint =
            supervisor_([&] { seen = observe(law, subject_, input, tracer_, manner); });
        if (!complaint.empty()) {
            seen.addFirst(callFailure(Symptom::Assertion, "failed an assertion: " + complaint,
                                      {.edgeCases = edgeCasesOf(subject_, input)}));
        }
        return seen;
    }

private:
    const Subject& subject_;
    Supervisor supervisor_;
    Tracer* tracer_;
};

}  // namespace

std::unique_ptr<Executor> inThisProcess(const Subject& subject, Supervisor supervisor,
                                        Tracer* tracer) {
    return std::make_unique<InProcess>(subject, std::move(supervisor), tracer);
}

}  // namespace arcwalk::properties::detail
