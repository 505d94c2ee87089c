package bitstream

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

type record struct {
	code uint32
	ops  []uint64
}

func randomField(random *rand.Rand) field {
	switch random.IntN(8) {
	case 0:
		return field{value: random.Uint64() >> random.IntN(64)}
	case 1, 2:
		return field{encoding: asFixed, width: uint8(1 + random.IntN(32))}
	case 3, 4:
		return field{encoding: asVBR, width: uint8(2 + random.IntN(31))}
	}
	return field{encoding: asVBR, width: 6}
}

// writeRandom writes an operand, which is mostly small, and returns it.
func writeRandom(w *Writer, f field, random *rand.Rand) uint64 {
	value := random.Uint64() >> max(random.IntN(64), random.IntN(64), random.IntN(2)*59)
	switch f.encoding {
	case asLiteral:
		return f.value
	case asChar6:
		w.fixed(value%64, 6)
		return uint64(char6Alphabet[value%64])
	case asFixed:
		value &= 1<<f.width - 1
		w.fixed(value, uint64(f.width))
	default:
		w.vbr(value, uint(f.width))
	}
	return value
}

func writeRandomArray(w *Writer, element field, random *rand.Rand) (ops []uint64) {
	count := random.IntN(1 << random.IntN(11))
	w.vbr(uint64(count), 6)
	for range count {
		ops = append(ops, writeRandom(w, element, random))
	}
	return ops
}

// randomStream returns a block of records, with abbreviations of every shape and with none.
func randomStream(random *rand.Rand) ([]byte, []record) {
	w := start()
	enter(w, 2, 8)
	var scalars [8][]field
	elements := [8]field{{encoding: asChar6}, {encoding: asFixed, width: 7}, {encoding: asVBR, width: 6}, {encoding: asVBR, width: 8}}
	for i := range scalars {
		for range random.IntN(longestPlan + 5) {
			scalars[i] = append(scalars[i], randomField(random))
		}
		fields := append([]field{{value: uint64(i)}}, scalars[i]...)
		if elements[i].encoding != asLiteral {
			fields = append(fields, field{encoding: asArray}, elements[i])
		}
		define(w, fields...)
	}
	records := make([]record, 100)
	for i := range records {
		r := &records[i]
		if r.code = random.Uint32N(12); r.code >= uint32(len(scalars)) {
			r.code <<= random.IntN(12)
			w.fixed(idPlain, 4)
			w.vbr(uint64(r.code), 6)
			r.ops = writeRandomArray(w, field{encoding: asVBR, width: 6}, random)
			continue
		}
		w.fixed(idFirst+uint64(r.code), 4)
		for _, f := range scalars[r.code] {
			r.ops = append(r.ops, writeRandom(w, f, random))
		}
		if element := elements[r.code]; element.encoding != asLiteral {
			r.ops = append(r.ops, writeRandomArray(w, element, random)...)
		}
	}
	leave(w)
	return w.Bytes(), records
}

// inSecondBlock returns a reader that has entered the block behind that of start.
func inSecondBlock(data []byte) *Reader {
	r := NewReader(data)
	r.Next()
	r.Enter()
	r.Next()
	r.Next()
	r.Enter()
	return r
}

func TestRandomRecordsAreReadBack(t *testing.T) {
	for seed := range uint64(100) {
		data, records := randomStream(rand.New(rand.NewPCG(seed, 0)))
		r := inSecondBlock(data)
		for i, want := range records {
			if entry := r.Next(); entry != Record || r.Code != want.code || !slices.Equal(r.Ops, want.ops) {
				t.Fatalf("seed %d, record %d: got %v %v (%v), want %v", seed, i, r.Code, r.Ops, r.Err(), want)
			}
		}
	}
}

func TestTheQuickWayReadsDamageAsTheGeneralOneDoes(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		data, _ := randomStream(random)
		for range 1 + random.IntN(3) {
			at := 24 + random.IntN(len(data)-48)
			copy(data[at:], slices.Repeat([]byte{[]byte{0, 0xff, byte(at)}[at%3]}, 1+random.IntN(20)))
		}
		quick, general := inSecondBlock(data), inSecondBlock(data)
		for entry := Record; entry == Record; {
			entry = quick.Next()
			want := general.anyEntry()
			isSame := entry != Record || quick.pos == general.pos && quick.Code == general.Code && slices.Equal(quick.Ops, general.Ops)
			if entry != want || !isSame || fmt.Sprint(quick.Err()) != fmt.Sprint(general.Err()) {
				t.Fatalf("seed %d: got %v (%v), want %v (%v)", seed, quick.Ops, quick.Err(), general.Ops, general.Err())
			}
		}
	}
}

func TestASkimmedArrayIsSummedUp(t *testing.T) {
	// The last operand, which is the only one with bits, stands in each place of a window.
	for count := shortestSkimmed; count < shortestSkimmed+20; count++ {
		for _, last := range []uint64{0, 1, 1 << 5, 1 << 63} {
			ops := make([]uint64, count)
			ops[count-1] = last
			w := start()
			w.Block(8, func() {
				w.Record(1, ops...)
				w.Record(2, slices.Repeat([]uint64{1 << 20}, count)...)
				w.Record(3, 7)
			})
			r := inSecondBlock(w.Bytes())
			r.Skims = func(_, _ uint32) bool { return true }
			for _, want := range []Skimmed{{uint64(count), last != 0}, {uint64(count), true}, {}} {
				if r.Next() != Record || r.Skimmed != want {
					t.Fatalf("%d operands that end with %d: got %v (%v), want %v", count, last, r.Skimmed, r.Err(), want)
				}
			}
			if !slices.Equal(r.Ops, []uint64{7}) {
				t.Fatalf("the next record has %v", r.Ops)
			}
		}
	}
}

// BenchmarkRecords reads records, and gives them no meaning.
func BenchmarkRecords(b *testing.B) {
	data, _ := randomStream(rand.New(rand.NewPCG(1, 0)))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		for r := inSecondBlock(data); r.Next() == Record; {
		}
	}
}
