#include <stdio.h>

static int half(int n) { return n / 2; }

int steps(int n) { return n == 1 ? 0 : 1 + steps(half(n)); }

int main(void) {
    puts("counting");
    printf("%d steps\n", steps(4));
}
