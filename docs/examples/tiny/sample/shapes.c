struct Point { double x, y; };
struct Box { struct Point low, high; int copies; };

double width(struct Box box);

double area(struct Box box) {
    return width(box) * (box.high.y - box.low.y) * box.copies;
}

struct Point midpoint(struct Point a, struct Point b) {
    return (struct Point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}
