# The tag must match base_os_version in project.yaml. The default, Ubuntu 20.04, lacks our packages.
FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install --yes --no-install-recommends cmake ninja-build zip \
    libstdc++-13-dev zlib1g-dev libgtest-dev librapidcheck-dev libcli11-dev nlohmann-json3-dev
COPY . $SRC/arcwalk
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/arcwalk
