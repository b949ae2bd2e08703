FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends \
    ninja-build zip zlib1g-dev libcli11-dev nlohmann-json3-dev libgtest-dev libgmock-dev librapidcheck-dev
COPY . $SRC/arcwalk
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/arcwalk
