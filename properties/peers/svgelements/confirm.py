from svgelements import Path

path = Path("M0 0L0 10L30 10")
path.length()
path.reverse()
point = path.point(0.25)
print("stale", point.x, point.y)
