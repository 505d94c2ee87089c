package verify_test

import (
	"context"
	"fmt"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/verify"
)

func ExampleString() {
	const module = `define i64 @wide(i32 %x) {
  ret i64 %x
}`
	report := verify.String(context.Background(), "wide.ll", module, verify.Options{Release: release.V18})
	fmt.Println(report.Verdict)
	for _, d := range report.Diagnostics {
		fmt.Printf("%d:%d: %s [%s]\n", d.Line, d.Column, d.Message, d.Rule)
	}
	// Output:
	// invalid
	// 2:11: %x has type i32, but is used as i64 [operand-type]
}

func ExampleCompat() {
	answer := verify.Compat(context.Background(), "use.ll", []byte("declare void @use(ptr captures(none))"), verify.Options{})
	fmt.Println("from LLVM", answer.Accepted[0])
	// Output: from LLVM 20
}
