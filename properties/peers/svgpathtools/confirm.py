from svgpathtools import parse_path

tangent = parse_path("M0 0Q0 0 -1 0").unit_tangent(0)
print("backward", tangent.real, tangent.imag)

try:
    print("closest", parse_path("M0 0L0 0L0 1").radialrange(1j)[0][0])
except ZeroDivisionError as error:
    print("closest", type(error).__name__)
