package convert

import (
	"bytes"
	"errors"
	"fmt"
	"math"

	"github.com/llvet/llvet/runtime/printer"
)

// A result may have leastRoom bytes, and mostGrowth more for each byte of the input.
const (
	leastRoom  = 64 << 20
	mostGrowth = 100
)

var errTooLong = errors.New("the text is too long")

// boundedText takes no more than some bytes.
type boundedText struct {
	bytes.Buffer
	most int
}

func (t *boundedText) Write(part []byte) (int, error) {
	if len(part) > t.most-t.Len() {
		return 0, errTooLong
	}
	return t.Buffer.Write(part)
}

// print returns the text of the result or, if it refuses that as too long, nil.
func (c *converter) print(name string) ([]byte, error) {
	text := boundedText{most: min(leastRoom+mostGrowth*len(c.m.Source), math.MaxInt32)}
	text.Grow(len(c.m.Source) * 3 / 2)
	// The module keeps its !llvm.ident, which names another release.
	fmt.Fprintf(&text, "; llvet: llvm %v\n", c.to)
	switch err := printer.Module(&text, c.m, name); {
	case errors.Is(err, errTooLong):
		c.refuse(0, "the result would be longer than llvet's limit for this input, %d MiB", text.most>>20)
		return nil, nil
	case err != nil:
		return nil, err
	}
	return text.Bytes(), nil
}
