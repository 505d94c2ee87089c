// Hands out and checks the values of calls. The test appends the table and the calls.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

// The mask is 1 for each byte that belongs to a scalar.
struct value { const char *name; unsigned size; const char *bytes, *mask; };
extern const struct value values[];
void call_all(void);

enum { slots = 64, room = 1 << 20 };
static char *ends[slots];
static int right;

// fetch returns a copy that ends where memory does, so that an access beyond it stops the program.
__attribute__((noinline)) void *fetch(int index) {
  return memcpy(ends[index % slots] - values[index].size, values[index].bytes, values[index].size);
}

__attribute__((noinline)) void check(int index, const void *got) {
  const struct value *want = &values[index];
  for (unsigned i = 0; i < want->size; i++) {
    if (want->mask[i] && ((const char *)got)[i] != want->bytes[i]) {
      printf("byte %u of %s is wrong\n", i, want->name);
      return;
    }
  }
  right++;
}

#define VARIADIC(index, type) { type got = va_arg(rest, type); check(index, &got); }
#define PROMOTED(index, type, wide) \
  if (va_arg(rest, wide) == *(type *)fetch(index)) right++; else printf("%s is wrong\n", values[index].name)

int main(void) {
  for (int i = 0; i < slots; i++) {
    char *memory = mmap(0, 2 * room, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED || mprotect(memory, room, PROT_READ | PROT_WRITE)) return 1;
    ends[i] = memory + room;
  }
  call_all();
  printf("%d are right\n", right);
}

