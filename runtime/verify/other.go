package verify

import (
	"context"
	"slices"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/internal/producer"
)

// slips lists the rules whose breach suggests a mistake rather than another release, so that a second check would be wasted.
var slips = []string{rule.UndefinedName, rule.StrayText}

// acceptingRelease names another release that finds an input valid which has failed, or returns "".
// It asks only one, so that a file with faults costs little more than a clean one.
func acceptingRelease(ctx context.Context, data string, failed Report, options Options) string {
	if failed.Verdict != Invalid && failed.Verdict != DebugInfoDropped {
		return ""
	}
	other, found := likeliestRelease(data, failed, options)
	if !found {
		return ""
	}
	options = options.withoutWarnings()
	options.Release, options.enoughErrors = other, 1
	if judge(ctx, failed.File, data, options).Verdict != Valid {
		return ""
	}
	return other.String()
}

// likeliestRelease chooses among the releases that have every spelling at fault: the one that wrote the input, or else the newest.
func likeliestRelease(data string, failed Report, options Options) (release.Release, bool) {
	refusing, _ := release.Parse(failed.LLVM)
	possible, lacksSpelling := havingSpellings(failed)
	possible &^= 1 << refusing
	if !lacksSpelling && startsWithSlip(failed) {
		return 0, false
	}
	writer, known := producer.Release(data)
	// With AsWritten, the writer has been asked already.
	if known && writer.In(possible) && !options.AsWritten {
		return writer, true
	}
	if writer == refusing && !lacksSpelling {
		return 0, false
	}
	return newestOf(possible)
}

func startsWithSlip(failed Report) bool {
	firstError := slices.IndexFunc(failed.Diagnostics, func(d Diagnostic) bool { return d.Severity == Error })
	return firstError >= 0 && slices.Contains(slips, failed.Diagnostics[firstError].Rule)
}

// havingSpellings returns the releases that have every spelling at fault, and whether any is.
func havingSpellings(failed Report) (possible release.Set, lacksSpelling bool) {
	possible = release.Supported
	for _, d := range failed.Diagnostics {
		if d.Needs != 0 {
			possible &= d.Needs
			lacksSpelling = true
		}
	}
	return possible, lacksSpelling
}

func newestOf(possible release.Set) (release.Release, bool) {
	for r := release.Newest; r >= release.Oldest; r-- {
		if r.In(possible) {
			return r, true
		}
	}
	return 0, false
}
