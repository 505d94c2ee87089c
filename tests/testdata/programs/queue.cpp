// A program whose IR has much of what compilers write. The .ll files beside it are from clang 22:
//   clang++ --target=x86_64-linux-gnu -S -emit-llvm -O0 -fno-discard-value-names queue.cpp -o queue-O0.ll
//   clang++ --target=x86_64-linux-gnu -S -emit-llvm -O2 -g -fdebug-compilation-dir=. queue.cpp -o queue-O2-g.ll
extern "C" int printf(const char *, ...);

enum class Kind : unsigned char { Timer, Read, Write };

struct Event {
  Kind kind;
  double due;
  long payload[2];
};

struct Handler {
  virtual ~Handler() {}
  virtual int handle(const Event &) = 0;
};

template <typename T, int N> class Heap {
  T items[N];
  int count = 0;

public:
  bool empty() const { return count == 0; }
  void push(T item) {
    if (count == N) throw count;
    int i = count++;
    for (; i > 0 && items[(i - 1) / 2].due > item.due; i = (i - 1) / 2) items[i] = items[(i - 1) / 2];
    items[i] = item;
  }
  T pop() {
    T top = items[0];
    for (int i = 1; i < count; i++) items[i - 1] = items[i];
    count--;
    return top;
  }
};

static int handled;
thread_local float load = 0.25f;

struct Logger : Handler {
  int handle(const Event &event) override {
    switch (event.kind) {
    case Kind::Timer: return printf("timer at %f\n", event.due);
    case Kind::Read: load *= 1.5f; break;
    case Kind::Write: __atomic_fetch_add(&handled, 1, __ATOMIC_RELAXED); break;
    }
    return event.payload[0] < 0 ? -1 : handled;
  }
};

int drain(Heap<Event, 16> &heap, Handler &handler) {
  int failures = 0;
  while (!heap.empty()) {
    try {
      Event event = heap.pop();
      if (handler.handle(event) < 0) heap.push(event);
    } catch (int) {
      failures++;
    }
  }
  return failures;
}

int main(int count, char **) {
  Heap<Event, 16> heap;
  Logger logger;
  heap.push({Kind(count % 3), 1.0 / count, {count, 7}});
  return drain(heap, logger);
}
