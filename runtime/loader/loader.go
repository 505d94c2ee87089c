// Package loader loads the modules of any input that llvet checks.
package loader

import (
	"context"
	"fmt"
	"runtime"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/container"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/input"
	"github.com/llvet/llvet/runtime/internal/bitcode"
	"github.com/llvet/llvet/runtime/internal/text"
	"github.com/llvet/llvet/runtime/internal/upgrade"
	"github.com/llvet/llvet/runtime/ir"
)

// Each visits the modules of text, bitcode or a container, one at a time, until the visitor returns an error.
// A member that cannot be opened is an empty module with a fault. The modules hold slices of the data.
// A panic, of a reader or of the visitor, is an error.
func Each(ctx context.Context, data string, r release.Release, visit func(*ir.Module) error) (err error) {
	defer diag.RecoverAs(&err)
	switch {
	case !r.In(release.Supported):
		return fmt.Errorf("llvet reads modules for LLVM %v to %v, not %v", release.Oldest, release.Newest, r)
	case len(data) > input.MaxSize:
		return input.ErrTooLarge
	}
	parts := container.Open(data)
	if parts == nil {
		parts = []container.Part{{Bitcode: data}}
	}
	for _, part := range parts {
		modules := load(ctx, part, r)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		for _, m := range modules {
			m.Member = strings.Trim(part.Name+":"+m.Member, ":")
			if err := visit(m); err != nil {
				return err
			}
		}
	}
	return nil
}

func load(ctx context.Context, part container.Part, r release.Release) []*ir.Module {
	switch {
	case part.Err != nil:
		empty := ir.NewModule(r).StartKeeping()
		empty.Faults = []diag.Finding{{Rule: diag.RuleUnreadable, Class: diag.Unchecked, Message: part.Err.Error()}}
		return []*ir.Module{empty}
	case strings.HasPrefix(part.Bitcode, bitstream.Magic):
		modules := bitcode.Load(ctx, part.Bitcode, r)
		for _, m := range modules {
			upgrade.Module(ctx, m)
		}
		return modules
	}
	return []*ir.Module{text.Load(ctx, part.Bitcode, r, runtime.GOMAXPROCS(0))}
}
