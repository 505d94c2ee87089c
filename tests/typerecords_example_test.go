package tests

import (
	"fmt"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typerecords"
)

// The type record decoder needs neither a module nor a file.
func Example_typeRecords() {
	// In the old table a record may refer to a later one: type 0 points to type 1.
	records := []typerecords.Record{
		{Code: typerecords.CodeNumentry, Operands: []uint64{3}},
		{Code: typerecords.CodePointer, Operands: []uint64{1}},
		{Code: typerecords.CodeArray, Operands: []uint64{4, 2}},
		{Code: typerecords.CodeInteger, Operands: []uint64{8}},
	}
	table, err := typerecords.Decode(typerecords.Old, release.V2_9, records)
	if err != nil {
		fmt.Println(err)
		return
	}
	for id, t := range table.Types {
		fmt.Println(id, t.Kind, t.Contained)
	}

	_, err = typerecords.Decode(typerecords.New, release.V22, records)
	fmt.Println(err)
	// Output:
	// 0 pointer [1]
	// 1 array [2]
	// 2 integer []
	// record 1: type 0 refers to type 1 before it is defined, which only an identified struct allows
}
