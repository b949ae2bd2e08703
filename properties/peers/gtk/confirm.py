import gsk

for key, data in {"long": b"M0 0C0 10 0 30 0 -10", "lost": b"M0 0C0 3 0 3 0 0"}.items():
    print(key, gsk.measure_get_length(gsk.measure_new(gsk.parse(data))))
