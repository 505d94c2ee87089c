package convert

import (
	"context"
	"fmt"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/internal/convert"
	"github.com/llvet/llvet/internal/loaded"
	"github.com/llvet/llvet/runtime/internal/loader"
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

// Detect is [verify.Detect] for an input that is to be written anew. Unless the input tells which release wrote it,
// all that accept it must make the same program of it, or else the error is an [*AmbiguousError].
func Detect(ctx context.Context, data string) (release.Release, error) {
	if writer, known := (verify.Options{}).Writer(ctx, data); known {
		return writer, nil
	}
	newest := verify.Detect(ctx, data)
	accepts := func(r release.Release) bool {
		return verify.String(ctx, "", data, convert.VerdictOnly(r, 1)).Verdict.Accepted()
	}
	return newest, loader.Each(ctx, data, newest, func(m *loaded.Module) error {
		for older := newest - 1; older >= release.Oldest && m.IsComplete() && ctx.Err() == nil; older-- {
			difference := convert.Difference(m, older)
			if difference != "" && accepts(older) {
				return &AmbiguousError{newest, older, difference}
			}
		}
		return nil
	})
}
