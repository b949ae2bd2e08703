#pragma once

#include <arcwalk/curve.h>

/// The first <path> directly inside an SVG file's root, without its transform.
arcwalk::Result<arcwalk::Curve> readSvgPath(const char* file);
