package printer

import (
	"math"
	"strconv"
	"testing"
)

func TestNumbersAreSpelledInDecimal(t *testing.T) {
	numbers := []uint64{math.MaxUint64}
	for power := uint64(1); power < 1e12; power *= 10 {
		numbers = append(numbers, power-1, power, power+1)
	}
	// Each half of eight digits takes all its values.
	for half := range uint64(1e4) {
		numbers = append(numbers, half, half*1e4+9999-half)
	}
	for _, number := range numbers {
		p := printer{out: []byte("%")}
		p.rawNumber(number)
		if want := "%" + strconv.FormatUint(number, 10); string(p.out) != want {
			t.Errorf("got %q, want %q", p.out, want)
		}
	}
}
