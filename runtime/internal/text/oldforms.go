package text

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// This file is about spellings of LLVM 3.6 and before, which no supported release has and many tutorials do.

// oldKeyword reports the `metadata` that once stood before each node and string. If one
// follows, it passes over the word and reports true; otherwise the statement fails.
func (p *parser) oldKeyword(message string) bool {
	ahead := p.Lexer
	next := ahead.Next()
	isOld := next == token.Bang || next == token.MetadataNumber || next == token.MetadataName
	finding := p.Errorf(rule.Syntax, p.Pos(), "%s", message)
	finding.Help = "remove the word"
	spaces := len(p.Source[p.End:]) - len(strings.TrimLeft(p.Source[p.End:], " "))
	finding.Offer(isOld, finding.Help, diag.Splice(p.Start, p.End+spaces, ""))
	if !isOld {
		p.Stop()
	}
	p.Next()
	return isOld
}

// oldCall is a call that may state the type of a pointer to its callee, as in call i32 (i8*, ...)* @printf(i8* %s).
// LLVM now takes that for the type of the result, and with opaque pointers may well accept it so.
type oldCall struct {
	star     int
	calleeAt ir.Pos
	// isOfCallee says that the callee is a function of the type that is pointed to.
	isOfCallee bool
	// movesNumbers says that without the star the call takes no number, and the body has numbers after it.
	movesNumbers bool
}

func (c oldCall) withoutStar() diag.Edit { return diag.Splice(c.star, c.star+len("*"), "") }

// oldCallList gathers those of a file from its bodies, some of which are read twice.
type oldCallList struct {
	lock   sync.Mutex
	byStar map[int]oldCall
}

func (l *oldCallList) add(call oldCall) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.byStar == nil {
		l.byStar = map[int]oldCall{}
	}
	l.byStar[call.star] = call
}

func (l *oldCallList) inFileOrder() []oldCall {
	if l.byStar == nil {
		return nil
	}
	return slices.SortedFunc(maps.Values(l.byStar), func(a, b oldCall) int { return a.star - b.star })
}

// suspectOldCall is for a call, just read up to its arguments, whose type is written as a pointer to a function.
func (p *parser) suspectOldCall(written, pointee ir.Type, callee ir.Use, star int) {
	own, params := p.M.Used(callee).AsFunction().ValueType(), pointee.MemberIDs()
	if p.M.TypedPointers && p.M.Used(callee).Type().Pointee().IsFunction() {
		own = p.M.Used(callee).Type().Pointee()
	}
	args := p.paramTypes
	if pointee.IsVariadic() {
		args = args[:min(len(args), len(params))]
	}
	returnsIt := own.Result() == written && !own.IsVariadic() && slices.Equal(own.MemberIDs(), p.paramTypes)
	if !p.Stopped() && !returnsIt && written.Space() == 0 && slices.Equal(args, params) {
		p.fn.oldCalls = append(p.fn.oldCalls, oldCall{star: star, calleeAt: callee.Pos, isOfCallee: own == pointee, movesNumbers: pointee.Result().IsVoid()})
	}
}

// noteOldCalls hands those of a body that has been read to the file.
func (p *parser) noteOldCalls(b body) {
	if len(p.fn.oldCalls) == 0 || p.Faults.Silent {
		return
	}
	l, lastNumber := p.Lexer, 0
	for l.Seek(b.start); l.Start < p.Start; l.Next() {
		if (l.Tok == token.Local || l.Tok == token.Label) && l.Numbered {
			lastNumber = l.Start
		}
	}
	for _, call := range p.fn.oldCalls {
		call.movesNumbers = call.movesNumbers && lastNumber > call.star
		p.oldCalls.add(call)
	}
}

// explainOldCalls reads a text once more without the stars of its old calls. If it then has fewer errors,
// the stars are the one mistake behind those. Otherwise only the warnings on the calls get a fix.
func (r *reading) explainOldCalls(source string, findings []diag.Finding, calls []oldCall) []diag.Finding {
	if errors := countErrors(findings); errors > 0 {
		starless := []byte(source)
		for _, call := range calls {
			starless[call.star] = ' '
		}
		rest, _ := r.runAsWritten(string(starless))
		// Such a call must not outlast the other errors, as the text might then be valid with uses of the wrong values.
		misleads := slices.ContainsFunc(calls, func(c oldCall) bool { return c.isOfCallee && c.movesNumbers })
		if left := countErrors(rest); left < errors || left == errors && misleads {
			return append(withoutNewNumbers(rest), oldCallFinding(calls))
		}
	}
	byCallee := map[ir.Pos]oldCall{}
	for _, call := range calls {
		byCallee[call.calleeAt] = call
	}
	for i, finding := range findings {
		if call, isOld := byCallee[finding.Pos]; isOld && finding.Rule == rule.MismatchedCall {
			findings[i].Fixes = nil
			findings[i].Offer(call.isOfCallee && !call.movesNumbers, "remove the `*`", call.withoutStar())
		}
	}
	return findings
}

// withoutNewNumbers drops the fixes that are right only once the stars are gone.
func withoutNewNumbers(findings []diag.Finding) []diag.Finding {
	for i, finding := range findings {
		if finding.Rule == rule.Numbering || finding.Rule == rule.NamedVoid {
			findings[i].Fixes = nil
		}
	}
	return findings
}

func oldCallFinding(calls []oldCall) diag.Finding {
	finding := diag.Finding{
		Rule: rule.OtherRelease, Class: diag.Error, Pos: ir.Pos(calls[0].star),
		Message: "this `*` makes the call return a pointer to a function",
		Help:    "since LLVM 3.7 a call states the type of the function itself: remove the `*`",
	}
	var edits []diag.Edit
	for _, call := range calls {
		edits = append(edits, call.withoutStar())
	}
	finding.Mend("remove the `*`", edits...)
	if len(calls) > 1 {
		finding.Note(0, diag.Format("the file has %d more", len(calls)-1))
	}
	return finding
}

func countErrors(findings []diag.Finding) (count int) {
	for i := range findings {
		if findings[i].Class >= diag.Error {
			count++
		}
	}
	return count
}
