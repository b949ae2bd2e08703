// Qt's QPainterPath as a subject.
#pragma once

#include <cmath>
#include <numbers>

#include <QtGui/qpainterpath.h>

#include <arcwalk/curve.h>

#include "unrounded.h"

namespace arcwalk::peers {

class QtPath {
public:
    explicit QtPath(const Curve& curve) : QtPath(draw(curve)) {}

    float length() const { return static_cast<float>(length_); }
    Vec2 atDistance(float s) const { return positionAt(percentAt(s)); }
    Vec2 tangentAtDistance(float s) const { return facingAt(percentAt(s)); }
    QtPath reversed() const { return QtPath(path_.toReversed()); }

    PathSample lookup(float s) const {
        const qreal percent = percentAt(s);
        return {positionAt(percent), facingAt(percent)};
    }

private:
    explicit QtPath(const QPainterPath& path) : path_(path), length_(path_.length()) {}

    static QPainterPath draw(const Curve& curve) {
        const auto q = [](Vec2 p) { return QPointF(p.x, p.y); };
        QPainterPath path(q(curve.segments.front().p0));
        for (const CurveSegment& s : curve.segments) {
            if (s.degree == CurveDegree::Linear) path.lineTo(q(s.p1));
            if (s.degree == CurveDegree::Quadratic) path.quadTo(q(s.p1), q(s.p2));
            if (s.degree == CurveDegree::Cubic) path.cubicTo(q(s.p1), q(s.p2), q(s.p3));
        }
        return path;
    }

    qreal percentAt(float s) const { return path_.percentAtLength(unrounded(s, length_)); }

    Vec2 positionAt(qreal percent) const {
        const QPointF p = path_.pointAtPercent(percent);
        return {static_cast<float>(p.x()), static_cast<float>(p.y())};
    }

    // Qt's degrees run anticlockwise on a screen, where y points down.
    Vec2 facingAt(qreal percent) const {
        const qreal radians = path_.angleAtPercent(percent) * std::numbers::pi / 180;
        return {static_cast<float>(std::cos(radians)), static_cast<float>(-std::sin(radians))};
    }

    QPainterPath path_;
    qreal length_;
};

}  // namespace arcwalk::peers
