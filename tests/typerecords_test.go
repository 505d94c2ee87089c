package tests

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typecases"
	"github.com/llvet/llvet/generated/typerecords"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/typetable"
)

func typeRecord(code uint32, operands ...uint64) typerecords.Record {
	return typerecords.Record{Code: code, Operands: operands}
}

func typeTable(count uint64, records ...typerecords.Record) []typerecords.Record {
	return append([]typerecords.Record{typeRecord(typerecords.CodeNumentry, count)}, records...)
}

func TestTypeDecoderAgreesWithTheSpec(t *testing.T) {
	for _, c := range typecases.All() {
		for r := release.V2_9; r <= release.Newest; r++ {
			if _, err := typerecords.Decode(c.Format, r, c.Records); r.In(c.Format.Releases()) && (err == nil) != r.In(c.Sound) {
				t.Errorf("block %d, %s %s, LLVM %v: the error is %v", c.Format, c.Record, c.Name, r, err)
			}
		}
	}
}

func TestTypeTableFaultsNameTheirRecord(t *testing.T) {
	arrayOfLater := typeTable(2, typeRecord(typerecords.CodeArray, 1, 1), typeRecord(typerecords.CodeStructNamed, 0, 0))
	for _, c := range []struct {
		format  typerecords.Format
		release release.Release
		records []typerecords.Record
		want    *typetable.Error
	}{
		{typerecords.New, release.V19, arrayOfLater, nil},
		{typerecords.New, release.V20, arrayOfLater, &typetable.Error{Record: 1, Cause: "type 0 holds itself, with no pointer on the way"}},
		{typerecords.New, release.V22, typeTable(1<<60, typeRecord(typerecords.CodeVoid)), &typetable.Error{Record: -1, Cause: "the type table declares 1152921504606846976 types, but has 1"}},
		{typerecords.New, release.V22, typeTable(1, typeRecord(typerecords.CodeArray, 4)), &typetable.Error{Record: 1, Cause: "ARRAY needs 2 operands, but has 1"}},
		{typerecords.Old, release.V2_9, typeTable(2, typeRecord(typerecords.CodePointer, 1), typeRecord(typerecords.CodePointer, 0)),
			&typetable.Error{Record: 1, Cause: "type 0 contains itself, with no struct on the way"}},
	} {
		_, err := typerecords.Decode(c.format, c.release, c.records)
		got, _ := errors.AsType[*typetable.Error](err)
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("LLVM %v, %v:\n%s", c.release, c.records, diff)
		}
	}
}

func TestOldTypesAreBuiltInAnyOrderAndNamed(t *testing.T) {
	table, err := typerecords.Decode(typerecords.Old, release.V2_9, typeTable(4,
		typeRecord(typerecords.CodeArray, 2, 1), typeRecord(typerecords.CodePointer, 2), typeRecord(typerecords.CodeStructOld, 0, 1, 3), typeRecord(typerecords.CodeX86Mmx)))
	if err != nil {
		t.Fatal(err)
	}
	if err := typerecords.NameOld(table, []typerecords.Record{typeRecord(1, 2, 'a'), typeRecord(1, 2, 'b'), typeRecord(1, 0, 'c')}); err != nil {
		t.Fatal(err)
	}
	for r, want := range map[release.Release]string{release.V14: "[2 x %a*]; %a*; %a; x86_mmx", release.V22: "[2 x ptr]; ptr; %a; <1 x i64>"} {
		var got []string
		m := ir.NewModule(r)
		for _, id := range typerecords.Build(table, m) {
			got = append(got, m.Type(id).String())
		}
		if diff := cmp.Diff(want, strings.Join(got, "; ")); diff != "" {
			t.Errorf("LLVM %v:\n%s", r, diff)
		}
	}
	if typerecords.NameOld(table, []typerecords.Record{typeRecord(1, 4, 'd')}) == nil {
		t.Error("a type past the table was named")
	}
}

// BenchmarkOldTypeChain decodes a table that a decoder of several passes needs one pass a type for.
func BenchmarkOldTypeChain(b *testing.B) {
	const count = 100_000
	records := typeTable(count + 1)
	for id := range uint64(count) {
		records = append(records, typeRecord(typerecords.CodePointer, id+1))
	}
	records = append(records, typeRecord(typerecords.CodeFloat))
	for b.Loop() {
		if _, err := typerecords.Decode(typerecords.Old, release.V2_9, records); err != nil {
			b.Fatal(err)
		}
	}
}

// FuzzTypeRecords reads each record as a byte of code, a byte of length and a byte for each operand.
func FuzzTypeRecords(f *testing.F) {
	for i, c := range typecases.All() {
		var data []byte
		for _, record := range c.Records {
			data = append(data, byte(record.Code), byte(len(record.Operands)))
			for _, operand := range record.Operands {
				data = append(data, byte(operand))
			}
		}
		f.Add(data, c.Format == typerecords.Old, uint8(i))
	}
	f.Fuzz(func(t *testing.T, data []byte, old bool, ordinal uint8) {
		var records []typerecords.Record
		for len(data) >= 2 {
			record, end := typeRecord(uint32(data[0])), min(2+int(data[1]), len(data))
			for _, operand := range data[2:end] {
				record.Operands = append(record.Operands, uint64(operand))
			}
			records, data = append(records, record), data[end:]
		}
		format, r := typerecords.New, release.Release(ordinal)%release.Newest+1
		if old {
			format, r = typerecords.Old, release.V2_9
		}
		table, err := typerecords.Decode(format, r, records)
		if err != nil {
			return
		}
		m := ir.NewModule(r)
		for id, built := range typerecords.Build(table, m) {
			if built == 0 {
				t.Errorf("type %d of a sound table was not built", id)
			}
		}
		m.SealTypes()
	})
}
