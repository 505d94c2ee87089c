package floats

import (
	"math"
	"math/big"
	"testing"

	"github.com/llvet/llvet/generated/typekind"
)

func TestKnownBits(t *testing.T) {
	for _, c := range []struct {
		kind  typekind.Kind
		value float64
		want  Bits
	}{
		{typekind.Half, 1, Bits{Low: 0x3C00}},
		{typekind.Half, -65504, Bits{Low: 0xFBFF}},
		{typekind.Half, 0x1p-24, Bits{Low: 1}},
		{typekind.Half, math.Inf(1), Bits{Low: 0x7C00}},
		{typekind.Bfloat, 1.5, Bits{Low: 0x3FC0}},
		{typekind.X86Fp80, 2, Bits{1 << 63, 0x4000}},
		{typekind.Fp128, -1.5, Bits{0, 0xBFFF8 << 44}},
		{typekind.PpcFp128, 1, Bits{Low: 0x3FF << 52}},
	} {
		if got := FromDouble(c.kind, c.value); got != c.want || got.Double(c.kind) != c.value {
			t.Errorf("%v %v: got %x, which reads as %v; want %x", c.kind, c.value, got, got.Double(c.kind), c.want)
		}
	}
}

func TestEveryHalfSurvivesADouble(t *testing.T) {
	for low := range uint64(1 << 16) {
		if half := (Bits{Low: low}); FromDouble(typekind.Half, half.Double(typekind.Half)) != half {
			t.Fatalf("%04X does not", low)
		}
	}
}

func TestRoundingIsThatOfTheHardware(t *testing.T) {
	for _, value := range []float64{0.1, 1 + 0x1p-24, 1 + 0x3p-24, 2 - 0x1p-30, 0x1p-150, 0x3p-150, 0x1p-126 - 0x1p-160, 0x1p128 - 0x1p100, -1e300} {
		if got, want := FromBig(typekind.Float, big.NewFloat(value)).Low, uint64(math.Float32bits(float32(value))); got != want {
			t.Errorf("%x: got %08X, want %08X", value, got, want)
		}
	}
}
