package conform

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/convert"
)

// WithBitcode adds to some cases a twin in bitcode for each text that is valid and breaks no rule, if the release's bitcode can hold it.
func WithBitcode(r release.Release, all []Case) []Case {
	twins, workers := make([]Case, len(all)), runtime.GOMAXPROCS(0)
	var running sync.WaitGroup
	for first := range workers {
		running.Go(func() {
			for i := first; i < len(all); i += workers {
				twins[i] = all[i].twin(r)
			}
		})
	}
	running.Wait()
	return slices.Concat(all, slices.DeleteFunc(twins, func(c Case) bool { return c.Module == "" }))
}

// twin has no Module for a case without one.
func (c Case) twin(r release.Release) Case {
	stem, isText := strings.CutSuffix(c.Name, ".ll")
	if !isText || c.Rule != "" {
		return Case{}
	}
	result, _ := convert.To(context.Background(), 0, convert.Bitcode, c.Name, c.Module, verify.Options{Release: r})
	c.Name, c.Module = stem+".bc", string(result.Text)
	return c
}
