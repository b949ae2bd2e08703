// A payload: its records, curve points and branches against a plain model, and the round trip.
#include <arcwalk/fuzz/mutator.h>

#include "payload_model.h"

ARCWALK_FUZZ_MUTATOR(Payload)

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    arcwalk::fuzz::requireModelsReading({data, size});
    return 0;
}
