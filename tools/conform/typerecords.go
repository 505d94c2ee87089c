package conform

import (
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/typecases"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/verify"
)

// typeRecordCases returns modules of bitcode that hold nothing but a type table. Of the
// tables with a record that the release lacks, it keeps one for each such record.
func typeRecordCases(r release.Release) (all []Case) {
	for _, table := range typecases.All() {
		c := Case{Topic: "type record " + table.Record, Verdict: verify.Invalid}
		switch {
		case !r.In(table.Format.Releases()):
			continue
		case r.In(table.Sound):
			c.Verdict = verify.Valid
		case r.In(table.Known):
			c.Rule = rule.MalformedBitcode
		case table.Name == "sound":
			c.Rule = rule.OtherRelease
		default:
			continue
		}
		var w bitstream.Writer
		w.Block(records.ModuleBlock, func() {
			w.Block(uint32(table.Format), func() {
				for _, record := range table.Records {
					w.Record(record.Code, record.Operands...)
				}
			})
		})
		c.Module = string(w.Bytes())
		all = append(all, c)
	}
	return all
}
