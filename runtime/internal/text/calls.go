package text

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/attributes"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/headers"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/analysis"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Call implements parse.Host.
func (p *parser) Call(v *ir.ValueData, base int) {
	m := p.M
	v.Imm[view.CallConventionSlot] = uint32(p.convention())
	p.sets = append(p.sets[:0], 0, uint32(attributes.Read(&p.Parser, attr.OnReturn)))
	space := m.Layout.ProgramSpace
	if v.Op != op.CallBr {
		space = p.programSpace()
	}
	signature := p.Result(true)
	pointee, star := p.JustPointedTo(), p.Previous-1
	callee, undeclared := p.callee()
	p.arguments(v)
	if pointee.IsFunction() && signature.IsPointer() {
		p.suspectOldCall(signature, pointee, callee, star)
	}
	v.Imm[view.CallArgCountSlot] = uint32(len(p.paramTypes))
	if !signature.IsFunction() {
		signature = p.signatureOf(callee, signature)
	} else if v.Flags&op.FastMathFlags != 0 && !m.Has(release.FastMathSignatures) {
		p.Lacks(v.Pos, "a call with both fast-math flags and a whole function type", release.FastMathSignatures)
	}
	v.Imm[view.CallSignatureSlot] = uint32(signature.ID)

	if undeclared.Len != 0 {
		callee.Value = p.declareImplicitly(undeclared, callee.Pos, signature, space)
	} else if called := m.Used(callee); called.IsAsm() {
		asm := called.Asm()
		asm.Signature = signature.ID
		called.Data().SetAsm(asm)
		called.Data().Broken = p.Tainted
	}
	p.Tainted = p.Tainted || m.Used(callee).AsFunction().IsBroken()
	if !p.Tainted {
		want := signature.PointerIn(space)
		if m.TypedPointers && m.Used(callee).Type() == m.PointerType(space) {
			want = m.PointerType(space)
		}
		callee = p.settle(callee, want.ID)
	}
	p.Set(base+view.CallCalleeSlot, callee)
	p.sets[ir.FunctionAttrs] = uint32(p.functionAttributes())
	if slices.Max(p.sets) != 0 {
		v.Imm[view.CallAttributesSlot] = uint32(m.AddAttrList(p.sets))
	}
	if p.Tok == token.LeftBracket {
		p.bundles()
	}
}

// signatureOf returns the type of a call with a result and the arguments in paramTypes.
func (p *parser) signatureOf(callee ir.Use, result ir.Type) ir.Type {
	if own := p.M.Used(callee).AsFunction().ValueType(); own.Result() == result && !own.IsVariadic() && slices.Equal(own.MemberIDs(), p.paramTypes) {
		return own
	}
	return result.Function(p.knownTypes(), false)
}

// knownTypes returns the types of the arguments, or none if one is unknown, so that the call still has its result.
func (p *parser) knownTypes() []ir.TypeID {
	if slices.Contains(p.paramTypes, 0) {
		return nil
	}
	return p.paramTypes
}

// callee reads what is called, whose type is not known yet. For a function that
// is not declared, it returns the name instead.
func (p *parser) callee() (callee ir.Use, undeclared ir.Str) {
	switch p.Tok {
	case token.Integer, token.Float, token.KwNone, token.KwC, token.KwSplat, token.LeftBracket, token.LeftBrace, token.Less:
		p.Expected("a function to call")
	}
	if p.Tok != token.Global || p.Numbered {
		return p.Value(0), undeclared
	}
	name := p.name()
	callee = (ir.Use{Value: p.globalValue(name), Pos: p.Pos()})
	if callee.Value == 0 {
		undeclared = name
		if name.Len == 0 {
			return p.Value(0), ir.Str{}
		}
	}
	p.Next()
	return callee, undeclared
}

// declareImplicitly declares an intrinsic for one call, or reports that the callee is not defined.
func (p *parser) declareImplicitly(name ir.Str, at ir.Pos, signature ir.Type, space uint32) ir.ValueID {
	m, text := p.M, p.M.Text(name)
	isIntrinsic := strings.HasPrefix(text, "llvm.")
	if p.Stopped() || isIntrinsic && p.Tainted {
		return 0
	}
	needsDeclaration := true
	if isIntrinsic && m.Has(release.ImplicitIntrinsics) {
		fn := p.implicitIntrinsic(name, at, signature, space).Value
		needsDeclaration = m.Has(release.ImplicitIntrinsicsAsTheyAre) && analysis.IsUpgraded(fn.AsGlobal())
		if fn.AsGlobal().Intrinsic() != "" && !needsDeclaration || m.Has(release.ImplicitUnknownIntrinsics) {
			if m.Has(release.ImplicitIntrinsicsOfOneType) {
				m.Facts = append(m.Facts, ir.Fact{Kind: implicitFact, At: at, Text: text + "\x00" + signature.String()})
			}
			return fn.ID
		}
		fn.Data().Broken = true
	}
	p.undefinedCallee(name, at, signature, needsDeclaration)
	p.Tainted = true
	return 0
}

// implicitKey tells apart the intrinsics that calls declare.
type implicitKey struct {
	name      string
	signature ir.TypeID
}

// implicitIntrinsic declares an intrinsic for one call or, in a load, for all that are like it.
func (p *parser) implicitIntrinsic(name ir.Str, at ir.Pos, signature ir.Type, space uint32) ir.Global {
	key := implicitKey{p.M.Text(name), signature.ID}
	if id := p.implicit[key]; id != 0 {
		return p.M.Value(id).AsGlobal()
	}
	h := build.Header{GlobalData: ir.GlobalData{ValueType: signature.ID, Name: key.name}, Kind: ir.FunctionValue, At: at, Symbol: name, Space: space}
	fn := build.Global(p.M, &h, 0)
	build.ResolveIntrinsic(fn, p.kept != nil)
	if p.isKeeping() {
		if p.implicit == nil {
			p.implicit = map[implicitKey]ir.ValueID{}
		}
		p.implicit[key], p.kept.Undeclared[fn.ID] = fn.ID, true
	}
	return fn
}

const implicitFact = "implicit declaration"

// checkImplicitTypes reports each call that declares a name anew, with another type.
func checkImplicitTypes(facts []ir.Fact, faults *diag.List) {
	first := map[string]ir.Fact{}
	for _, fact := range factsOfKind(facts, implicitFact) {
		name, signature, _ := strings.Cut(fact.Text, "\x00")
		if earlier, seen := first[name]; !seen {
			first[name] = fact
		} else if earlier.Text != fact.Text {
			finding := faults.Errorf(rule.UndefinedName, fact.At, "@%s is not declared, so it cannot also be called as %s", diag.Clip(ir.QuoteName(name)), signature)
			finding.Help = "give each type its own suffixes"
			finding.Note(earlier.At, "it is first called here")
		}
	}
}

// arguments reads a call's arguments as operands, and into paramTypes and sets.
func (p *parser) arguments(v *ir.ValueData) {
	p.paramTypes = p.paramTypes[:0]
	forwards := enum.TailKind(v.Imm[view.CallTailSlot]) == enum.Musttail && p.M.Function().ValueType().IsVariadic()
	if p.Tok != token.LeftParen {
		p.Expect(token.LeftParen)
	}
	for more := !p.Stopped(); more; more = p.Tok == token.Comma {
		isFirst := p.Tok == token.LeftParen
		if p.plainArguments() {
			continue
		}
		p.Next()
		if isFirst && !p.Before(token.RightParen) {
			break
		}
		if p.Tok == token.Ellipsis {
			if !forwards {
				p.Errorf(rule.Syntax, p.Pos(), "only a musttail call in a variadic function can pass `...` on")
			}
			forwards = false
			p.Next()
			break
		}
		p.strayAttributes()
		t, set := p.Fitting(typekind.Param), ir.AttrSetID(0)
		if !p.M.Type(t).IsMetadata() {
			set = attributes.Read(&p.Parser, attr.OnParam)
		}
		p.paramTypes, p.sets = append(p.paramTypes, t), append(p.sets, uint32(set))
		p.Push(p.Value(t))
		p.strayAttributes()
	}
	if p.Tok != token.RightParen {
		p.ExpectedEither(token.RightParen)
	} else if forwards {
		p.Errorf(rule.Syntax, p.Pos(), "a musttail call in a variadic function must end its arguments with `...`")
	}
	p.Next()
}

func (p *parser) bundles() {
	p.Next()
	for more := true; more; more = p.Accept(token.Comma) {
		bundle := ir.ValueData{Kind: ir.BundleValue, Pos: p.Pos()}
		bundle.Name = p.String()
		base := p.Begin(0)
		p.Expect(token.LeftParen)
		for more := p.Before(token.RightParen); more; more = p.Accept(token.Comma) {
			if p.Tok == token.KwMetadata && p.peek() != token.KwUndef && p.peek() != token.KwPoison {
				p.Needs(release.MetadataInBundles)
			}
			p.inBundle = true
			p.Push(p.Operand())
			p.inBundle = false
		}
		p.Expect(token.RightParen)
		p.Commit(&bundle, base)
		p.Push(ir.Use{Value: p.M.AddValue(bundle), Pos: bundle.Pos})
	}
	p.Expect(token.RightBracket)
}

// inlineAsm reads inline assembly, which only a call can give a type.
func (p *parser) inlineAsm(t ir.TypeID) ir.ValueID {
	v := ir.ValueData{Pos: p.Pos()}
	if t != 0 || p.constant > 0 || p.fn == nil {
		p.Errorf(rule.ConstantType, v.Pos, "inline assembly can only be called")
	}
	var asm ir.Asm
	headers.Asm(&p.Parser, &asm)
	v.SetAsm(asm)
	v.Broken = p.Tainted
	return p.M.AddValue(v)
}
