package cli

import (
	"bytes"
	"context"
	"os"
	"slices"

	"github.com/llvet/llvet/runtime/container"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/link"
	"github.com/llvet/llvet/tools/save"
)

// linkPart is what --link adds to the check of one source.
type linkPart struct {
	pack *pack.Pack
	// isSurvey marks the first check of two, whose report only package link reads.
	isSurvey bool
}

// apply returns the options for that check.
func (l linkPart) apply(options verify.Options) verify.Options {
	if l.pack == nil {
		return options
	}
	if l.isSurvey {
		options.MaxDiagnostics, options.TryOtherRelease = 0, false
		options.Disable = slices.Clone(options.Disable)
		for _, p := range options.AllPacks() {
			if p.Name != l.pack.Name {
				options.Disable = append(options.Disable, p.Name)
			}
		}
	}
	options.Packs = append(slices.Clip(options.Packs), l.pack)
	return options
}

// linkSources compares the sources' modules, and returns sources whose checks also report what clashes.
func (a *app) linkSources(ctx context.Context, sources []source, check func(source) verify.Report) ([]source, error) {
	type surveyed struct {
		input *link.Input
		again source
	}
	survey := func(s source) surveyed {
		first, second, isArchive := twice(ctx, s)
		found := link.Survey(func(p *pack.Pack) verify.Report {
			first.link = linkPart{pack: p, isSurvey: true}
			return check(first)
		})
		found.IsArchive = isArchive
		return surveyed{found, second}
	}
	var inputs []*link.Input
	var linked []source
	err := each(ctx, a, sources, "file", survey, func(s surveyed) error {
		inputs, linked = append(inputs, s.input), append(linked, s.again)
		return nil
	})
	if err != nil {
		return nil, err
	}
	link.Compare(inputs)
	for i := range linked {
		linked[i].link = linkPart{pack: inputs[i].Pack()}
	}
	return linked, nil
}

// twice returns two sources with the content of one. What cannot be opened again, such as a pipe, is kept in memory.
func twice(ctx context.Context, s source) (first, second source, isArchive bool) {
	if s.reader == nil && save.IsRegular(s.name) {
		return s, s, isArchiveFile(s.name)
	}
	data, err := s.read(ctx)
	if err != nil {
		s.reader = unreadable{err}
		return s, s, false
	}
	first, second = s, s
	first.reader, second.reader = bytes.NewReader(data), bytes.NewReader(data)
	return first, second, container.IsArchive(bytes.NewReader(data))
}

// isArchiveFile leaves it to the check to say why a file cannot be read.
func isArchiveFile(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return container.IsArchive(file)
}
