package convert

import (
	"context"
	"fmt"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/verify"
)

// AmbiguousError says that nothing tells the release of an input, and that two which accept it would make different programs of it.
type AmbiguousError struct {
	Newer, Older release.Release
	// Difference is the first that was found.
	Difference string
}

func (e *AmbiguousError) Error() string {
	return fmt.Sprintf("nothing tells the release of this module, and LLVM %v and %v make different programs of it: %s", e.Older, e.Newer, e.Difference)
}

// Detect is that of runtime/convert, which describes it.
func Detect(ctx context.Context, data string) (release.Release, error) {
	if writer, known := (verify.Options{}).Writer(ctx, data); known {
		return writer, nil
	}
	newest := verify.Detect(ctx, data)
	accepts := func(r release.Release) bool {
		return verify.String(ctx, "", data, verdictOnly(r, 1)).Verdict.Accepted()
	}
	return newest, verify.Read(ctx, data, newest, func(m *ir.Module) error {
		for older := newest - 1; older >= release.Oldest && m.IsComplete() && ctx.Err() == nil; older-- {
			difference := differenceFrom(m, older)
			if difference != "" && accepts(older) {
				return &AmbiguousError{newest, older, difference}
			}
		}
		return nil
	})
}
