from svg.path import parse_path

tangent = parse_path("M0 0L0 1L0 1").tangent(1)
print("repeated", tangent.real, tangent.imag)
