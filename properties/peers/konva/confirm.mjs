import { Path } from "konva/lib/shapes/Path";

console.log("fold", new Path({ data: "M0 0Q0 1000 0 0" }).getLength());
