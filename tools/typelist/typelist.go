// Package typelist lists the type tables of a bitcode file of any age, without reading the rest.
package typelist

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typerecords"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/typetable"
)

// Row is one type. An identified struct is spelt with its body, and as %ID inside other types.
type Row struct{ Type, Name string }

// A small table can describe types whose spelling has no useful end.
const (
	longestType    = 1 << 20
	longestListing = 1 << 26
)

// ErrTooLong is the error for a sound table that is past a limit.
var ErrTooLong = errors.New("spelling these types takes more than llvet's limit of 1 MiB for one or 64 MiB for all")

// List returns the rows of each module's table, by type id. With release 0, a table
// is sound if the newest release reads it or the one that first wrote its format.
func List(bitcode []byte, r release.Release) (modules [][]Row, err error) {
	stream, room := bitstream.NewReader(bitcode), longestListing
	// Less than a block's header and end is padding.
	for stream.Remaining() > 64 && stream.Next() == bitstream.SubBlock {
		if stream.Code != records.ModuleBlock {
			stream.Skip()
			continue
		}
		blocks := subBlocks(stream)
		if stream.Err() != nil {
			break
		}
		table, err := decode(blocks, r)
		if err != nil {
			return nil, err
		}
		rows, err := spell(table, &room)
		if err != nil {
			return nil, err
		}
		modules = append(modules, rows)
	}
	if modules == nil && stream.Err() == nil {
		return nil, errors.New("the bitcode has no module")
	}
	return modules, stream.Err()
}

type block []typerecords.Record

// subBlocks reads a module, and returns those of its blocks that may describe types, by their id.
func subBlocks(stream *bitstream.Reader) map[uint32][]block {
	blocks := map[uint32][]block{}
	entries(stream, func(entry bitstream.Entry) {
		switch id := stream.Code; {
		case entry != bitstream.SubBlock:
		case typerecords.Format(id).Releases() == 0 && id != typerecords.OldSymbols:
			stream.Skip()
		default:
			var records block
			entries(stream, func(entry bitstream.Entry) {
				if entry == bitstream.SubBlock {
					stream.Skip()
				} else {
					records = append(records, typerecords.Record{Code: stream.Code, Operands: slices.Clone(stream.Ops)})
				}
			})
			blocks[id] = append(blocks[id], records)
		}
	})
	return blocks
}

// entries enters a block and visits its records and the starts of its blocks.
func entries(stream *bitstream.Reader, visit func(bitstream.Entry)) {
	stream.Enter()
	for entry := stream.Next(); entry == bitstream.Record || entry == bitstream.SubBlock; entry = stream.Next() {
		visit(entry)
	}
}

func decode(blocks map[uint32][]block, r release.Release) (*typetable.Table, error) {
	// In a file with a new table, the ids of the old blocks mean other things.
	format, table := typerecords.New, &typetable.Table{}
	if blocks[uint32(format)] == nil {
		format = typerecords.Old
	}
	for _, records := range blocks[uint32(format)] {
		if len(table.Types) > 0 {
			return nil, errors.New("the module has a second type table")
		}
		var err error
		if table, err = decodeBlock(format, records, r); err != nil {
			return nil, fmt.Errorf("the type table is faulty: %w", err)
		}
	}
	for _, records := range blocks[typerecords.OldSymbols] {
		if format != typerecords.Old {
			break
		}
		if err := typerecords.NameOld(table, records); err != nil {
			return nil, fmt.Errorf("the table of type names is faulty: %w", err)
		}
	}
	return table, nil
}

func decodeBlock(format typerecords.Format, records block, r release.Release) (*typetable.Table, error) {
	if r != 0 && !r.In(format.Releases()) {
		return nil, fmt.Errorf("LLVM %v does not read its format", r)
	} else if r != 0 {
		return typerecords.Decode(format, r, records)
	}
	first, last := release.Release(1), release.Newest
	for !first.In(format.Releases()) {
		first++
	}
	for !last.In(format.Releases()) {
		last--
	}
	if table, err := typerecords.Decode(format, first, records); err == nil {
		return table, nil
	}
	return typerecords.Decode(format, last, records)
}

func spell(table *typetable.Table, room *int) ([]Row, error) {
	// This module keeps pointees, and upgrades nothing.
	m := ir.NewModule(release.Oldest)
	ids := typerecords.Build(table, m)
	for id, entry := range table.Types {
		if entry.Identified {
			m.Type(ids[id]).SetName(strconv.Itoa(id))
		}
	}
	rows := make([]Row, len(ids))
	for id, entry := range table.Types {
		switch t := m.Type(ids[id]); {
		case entry.Opaque:
			rows[id] = Row{"type opaque", entry.Name}
		case entry.Identified:
			rows[id] = Row{"type " + m.StructType(t.IsPacked(), t.MemberIDs()).Spell(longestType), entry.Name}
		default:
			rows[id].Type = t.Spell(longestType)
		}
		if *room -= len(rows[id].Type); *room < 0 || len(rows[id].Type) >= longestType {
			return nil, ErrTooLong
		}
	}
	return rows, nil
}
