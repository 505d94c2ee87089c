package typelist

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typerecords"
	"github.com/llvet/llvet/runtime/bitstream"
)

// testBlock is the id of a block, and its records, each a code and then operands.
type testBlock struct {
	id      typerecords.Format
	records [][]uint64
}

func module(blocks ...testBlock) []byte {
	var w bitstream.Writer
	w.Block(records.ModuleBlock, func() {
		for _, b := range blocks {
			w.Block(uint32(b.id), func() {
				for _, record := range b.records {
					w.Record(uint32(record[0]), record[1:]...)
				}
			})
		}
	})
	return w.Bytes()
}

var (
	oldTable = testBlock{typerecords.Old, [][]uint64{{typerecords.CodeNumentry, 2}, {typerecords.CodePointer, 1}, {typerecords.CodeStructOld, 1, 0}}}
	oldNames = testBlock{typerecords.OldSymbols, [][]uint64{{1, 1, 's'}}}
	newTable = testBlock{typerecords.New, [][]uint64{{typerecords.CodeNumentry, 3}, {typerecords.CodeOpaquePointer, 2}, {typerecords.CodeStructName, 'o'}, {typerecords.CodeOpaque, 0}, {typerecords.CodeStructAnon, 0, 0, 1}}}
)

func TestTablesAreListed(t *testing.T) {
	for name, c := range map[string]struct {
		data []byte
		want []Row
	}{
		"old":                           {module(oldTable, oldNames), []Row{{"%1*", ""}, {"type <{ %1* }>", "s"}}},
		"new, after attribute groups":   {module(testBlock{typerecords.Old, [][]uint64{{3, 1}}}, newTable), []Row{{"ptr addrspace(2)", ""}, {"type opaque", "o"}, {"{ ptr addrspace(2), %1 }", ""}}},
		"what only early releases read": {module(testBlock{typerecords.New, [][]uint64{{typerecords.CodeNumentry, 2}, {typerecords.CodeArray, 1, 1}, {typerecords.CodeStructNamed, 0, 0}}}), []Row{{"[1 x %1]", ""}, {"type { [1 x %1] }", ""}}},
	} {
		got, err := List(c.data, 0)
		if diff := cmp.Diff([][]Row{c.want}, got); diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for _, c := range []struct {
		data    []byte
		release release.Release
		want    string
	}{
		{module(newTable, newTable), 0, "a second type table"},
		{module(newTable), release.V12, "OPAQUE_POINTER"},
		{module(oldTable), release.V22, "LLVM 22 does not read its format"},
		{module(oldTable, testBlock{typerecords.OldSymbols, [][]uint64{{1}}}), 0, "lacks the id"},
		{module(newTable)[:24], 0, "cut off"},
		{[]byte(bitstream.Magic), 0, "no module"},
	} {
		if _, err := List(c.data, c.release); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

func TestAnEndlessSpellingIsRefused(t *testing.T) {
	doubling := testBlock{typerecords.New, [][]uint64{{typerecords.CodeNumentry, 100}, {typerecords.CodeFloat}}}
	for id := range uint64(99) {
		doubling.records = append(doubling.records, []uint64{typerecords.CodeStructAnon, 0, id, id})
	}
	if _, err := List(module(doubling), 0); !errors.Is(err, ErrTooLong) {
		t.Errorf("got %v, want %v", err, ErrTooLong)
	}
}
