#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/language/knot.hpp>
#include <omegaboard/trees/language/shapes.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>

#include <set>

namespace omegaboard::detail::language {
namespace {

using namespace formula;

class KnotLinker {
public:
    KnotLinker(Program& program, const std::vector<std::size_t>& members, Deriver& deriver)
        : program_(program), deriver_(deriver), callers_(members.size()), open_calls_(members.size()) {
        for (const std::size_t number : members) {
            places_.emplace(number, knot_->definitions.size());
            knot_->definitions.push_back(program.definitions[number]);
            // Whoever holds one definition holds them all.
            program.definitions[number] = {knot_, knot_->definitions.back().get()};
        }
    }

    void run() {
        for (std::size_t place = 0; place < callers_.size(); ++place) {
            at(place).is_game = true;
            for (Clause& clause : at(place).clauses) {
                mark(clause.body, place, false);
            }
        }
        const std::vector<std::size_t> order = prepared_order();
        strike_out();
        const std::vector<Formula> ranks = mapped(knot_->definitions, [&](const auto& definition) {
            return at_place(place_of(*definition), [&] { return deriver_.rank(*definition); });
        });
        for (const std::size_t place : order) {
            Definition& definition = at(place);
            definition.rank = ranks[place];
            std::size_t deepest = 0;
            for (const std::size_t callee : open_calls_[place]) {
                deepest = std::max(deepest, at(callee).depth);
            }
            check_limit(definition.depth += deepest, max_nesting, "definitions nest more than {} deep",
                        place_of(definition));
        }
        for (const auto& definition : knot_->definitions) {
            if (definition->arguments.empty() && definition->rank->depends_on(unknown())) {
                const Term& body = definition->clauses[0].body;
                definition->rank = at_place(place_of(*definition),
                                            [&] { return deriver_.settle(build(body), definition->rank); });
                deriver_.note(body, [&] {
                    return "a search gives " + definition->name + " the value " + describe(definition->rank);
                });
            }
        }
    }

private:
    [[nodiscard]] Definition& at(std::size_t place) const { return *knot_->definitions[place]; }
    [[nodiscard]] TextPlace place_of(const Definition& definition) const {
        return program_.place(definition.clauses.back().body);
    }

    /// Notes the calls within the knot, and the lists and choices above them. Says whether there are any.
    bool mark(Term& term, std::size_t caller, bool is_guarded) {
        const bool guards = term.kind == Term::Kind::list || term.kind == Term::Kind::choice;
        bool has_call = term.family && mark(term.family->child, caller, true);
        for (Term& part : term.parts) {
            has_call = mark(part, caller, is_guarded || guards) || has_call;
        }
        term.knot = guards && has_call ? knot_.get() : nullptr;
        const auto callee = term.kind == Term::Kind::call ? places_.find(term.callee) : places_.end();
        if (callee == places_.end()) {
            return has_call;
        }
        term.definition = {std::shared_ptr<const Definition>(), &at(callee->second)};
        callers_[callee->second].push_back(caller);
        if (!is_guarded) {
            open_calls_[caller].push_back(callee->second);
        }
        return true;
    }

    /// Each definition after those that it calls outside lists and choices.
    std::vector<std::size_t> prepared_order() {
        return mapped(components_of(open_calls_), [&](const std::vector<std::size_t>& component) {
            Definition& definition = at(component[0]);
            if (component.size() > 1 || is_among(component[0], open_calls_[component[0]])) {
                throw InputError("'" + definition.name +
                                     "' may unfold for ever without a move: it must use itself only within "
                                     "[...] or red(...)",
                                 place_of(definition));
            }
            at_place(place_of(definition), [&] { deriver_.prepare(definition); });
            return component[0];
        });
    }

    static void assume(Definition& definition, std::vector<Formula> cases) {
        if (cases.size() > 1) {
            cases.insert(cases.begin(), definition.arguments[definition.counter]);
        }
        const auto is_alike = [&](const Formula& one) { return same(one, cases.back()); };
        definition.rank = cases.size() == 1 || std::all_of(cases.begin() + 1, cases.end(), is_alike)
                              ? cases.back()
                              : choice(cases);
    }

    void strike_out() {
        std::vector<std::vector<Formula>> assumed;
        std::set<std::size_t> waiting;
        for (std::size_t place = 0; place < callers_.size(); ++place) {
            assume(at(place), assumed.emplace_back(at(place).clauses.size(), none()));
            waiting.insert(place);
        }
        while (!waiting.empty()) {
            const std::size_t place = waiting.extract(waiting.begin()).value();
            Definition& definition = at(place);
            for (std::size_t number = 0; number < definition.clauses.size(); ++number) {
                if (assumed[place][number] != unknown() && !at_place(place_of(definition), [&] {
                        return is_surely_none(deriver_.trial(definition, definition.clauses[number]));
                    })) {
                    assumed[place][number] = unknown();
                    assume(definition, assumed[place]);
                    waiting.insert(callers_[place].begin(), callers_[place].end());
                }
            }
        }
        for (std::size_t place = 0; place < callers_.size(); ++place) {
            for (std::size_t number = 0; number < assumed[place].size(); ++number) {
                const Clause& clause = at(place).clauses[number];
                if (assumed[place][number] != unknown()) {
                    deriver_.note(clause.body, [&] {
                        return clause.head + " has no value: Black can keep to a recursion that never ends";
                    });
                }
            }
        }
    }

    Program& program_;
    Deriver& deriver_;
    std::shared_ptr<Knot> knot_ = std::make_shared<Knot>();
    /// From a definition's number in the program to its place in the knot, by which the next two go.
    std::unordered_map<std::size_t, std::size_t> places_;
    std::vector<std::vector<std::size_t>> callers_;
    std::vector<std::vector<std::size_t>> open_calls_;
};

} // namespace

Knot::~Knot() {
    for (std::shared_ptr<Definition>& definition : definitions) {
        shapes::release_flat(std::move(definition));
    }
}

std::vector<std::vector<std::size_t>> components_of(const std::vector<std::vector<std::size_t>>& successors) {
    boost::adjacency_list<> graph(successors.size());
    for (std::size_t vertex = 0; vertex < successors.size(); ++vertex) {
        for (const std::size_t next : successors[vertex]) {
            boost::add_edge(vertex, next, graph);
        }
    }
    // Tarjan's algorithm numbers the components as it finishes them.
    std::vector<std::size_t> numbers(successors.size());
    std::vector<std::vector<std::size_t>> components(boost::strong_components(graph, numbers.data()));
    for (std::size_t vertex = 0; vertex < successors.size(); ++vertex) {
        components[numbers[vertex]].push_back(vertex);
    }
    return components;
}

void tie(Program& program, const std::vector<std::size_t>& members, Deriver& deriver) {
    program.needs_endless = true;
    KnotLinker(program, members, deriver).run();
}

} // namespace omegaboard::detail::language
