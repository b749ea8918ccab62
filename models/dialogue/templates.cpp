#include "models/dialogue/templates.hpp"

#include <array>
#include <string_view>

#include "models/dialogue/generator_words.hpp"

namespace ctlab::dialogue {

namespace {

struct TemplateGroup {
  Intent intent;
  std::optional<Side> role;
  std::string_view when;
  std::string_view texts;  ///< Parted by "|".
};

constexpr std::optional<Side> as_buyer = buyer_side;
constexpr std::optional<Side> as_seller = seller_side;
constexpr std::optional<Side> as_either;

// Each is worded so that the rule parser hears its intent, where the rules have a pattern for that.
// clang-format off
constexpr auto template_groups = std::to_array<TemplateGroup>({
    {Intent::intro, as_buyer, "!spoken",
     "Hi! Is the [title] still available?|Hello, I'm interested in the [title].|"
     "Hi there. I saw your listing for the [title].|Hello! Your [title] caught my eye.|"
     "Hi, I'm writing about the [title].|Hello, is the [title] still available?"},
    {Intent::intro, as_seller, "!spoken",
     "Hello! Thanks for getting in touch.|Hi there. What would you like to know?|"
     "Hi! Happy to answer any questions about the [title].|Hello, thanks for your interest in the [title]."},
    {Intent::intro, as_seller, "!spoken asked-available",
     "Hi! Yes, it's still available.|Hello! Yes, it is. What would you like to know?|"
     "Hi there. Yes, the [title] is still available."},
    {Intent::intro, as_seller, "!spoken known", "Hi! [answer]|Hello. [answer]"},
    {Intent::intro, as_seller, "!spoken asked", "Hello! I'm afraid I don't know that.|Hi. I can't say, sorry."},
    {Intent::intro, as_seller, "!spoken asked-self", "Hello! I'd rather not go into that, if you don't mind."},
    {Intent::intro, as_seller, "!spoken asked-state", "Hello! It's just as the listing describes it."},
    {Intent::intro, as_seller, "!spoken asked-price", "Hi! I'm open to a reasonable offer."},
    {Intent::intro, as_seller, "!spoken asked-leave", "Hello! Of course, ask away."},
    {Intent::intro, as_seller, "!spoken asked-plans", "Hi! We can sort that out once we agree on a price."},
    {Intent::intro, as_either, "!spoken asked-health", "Hi! Fine, thanks.|Hello! I'm well, thank you."},
    {Intent::intro, as_either, "!spoken terse", "Hello!|Hi there."},
    {Intent::intro, as_buyer, "spoken", "I'm interested in the [title].|I'm interested."},
    {Intent::intro, as_seller, "spoken", "I'm glad you're interested.|Still interested?"},

    {Intent::inquire, as_buyer, "",
     "What condition is it in?|Can you tell me more about it?|Is there anything I should know about it?"},
    {Intent::inquire, as_buyer, "!rental",
     "How old is it?|How long have you had it?|Does it have any damage?|Why are you selling it?|"
     "Does it come with anything else?|Is there anything wrong with it?|Could you deliver it?"},
    {Intent::inquire, as_buyer, "rental",
     "What is included in the rent?|Is there parking?|How big is it?|Are pets allowed?|Is there laundry?"},
    {Intent::inquire, as_seller, "!priced",
     "What price did you have in mind?|What would you like to offer?|How much were you hoping to pay?|"
     "Do you have any questions about it?"},
    {Intent::inquire, as_seller, "priced",
     "Is there anything else you'd like to know?|Do you have any other questions?|What do you think?"},
    {Intent::inquire, as_seller, "terse", "What do you say?"},

    {Intent::inform, as_seller, "known", "[answer]"},
    {Intent::inform, as_seller, "known retold", "Just what I said before. [answer]|As I mentioned: [answer]"},
    {Intent::inform, as_seller, "asked",
     "I don't know, I'm afraid.|I'm not sure, and I don't want to guess.|Sorry, I can't tell you that for sure.|"
     "I don't have that information, sorry.|I honestly don't know.|I can't say, sorry."},
    {Intent::inform, as_seller, "asked-self",
     "I'd rather not go into that, if you don't mind.|I'd prefer to stick to what the listing says.|"
     "I have nothing to add to the listing there, sorry."},
    {Intent::inform, as_seller, "asked-state",
     "It's just as the listing describes it.|I know of nothing beyond what the listing says.|It's all in the listing."},
    {Intent::inform, as_seller, "asked-available", "Yes, it's still available.|Yes, it's still on offer."},
    {Intent::inform, as_seller, "asked-price !priced",
     "I'm open to a reasonable offer.|Make me an offer and I'll consider it."},
    {Intent::inform, as_seller, "asked-price priced",
     "That depends on how far you can come up.|I'd like to stay close to my price."},
    {Intent::inform, as_seller, "asked-leave", "Of course, ask away.|Sure, go ahead."},
    {Intent::inform, as_seller, "!known !asked", "Ask me whatever you'd like to know.|Feel free to ask."},
    {Intent::inform, as_buyer, "asked-price",
     "I was hoping to pay less than the listed price.|As little as I reasonably can, to be honest."},
    {Intent::inform, as_buyer, "asked-more",
     "Nothing for now, thanks. It mostly comes down to the price.|I think I know enough for now."},
    {Intent::inform, as_buyer, "asked-interest", "I like it, if the price is right.|I'd take it at the right price."},
    {Intent::inform, as_buyer, "",
     "I haven't decided yet.|It mostly depends on the price.|I'm still making up my mind.|I'm not sure yet."},
    {Intent::inform, as_either, "asked-plans !settled",
     "We can sort that out once we agree on a price.|Let's settle the price first, and then the details."},
    {Intent::inform, as_either, "asked-plans settled", "We can arrange that afterwards.|We'll work that out."},
    {Intent::inform, as_either, "asked-health", "Fine, thanks.|I'm well, thank you."},
    {Intent::inform, as_either, "asked-identity", "Let's stick to the [title].|I'd rather talk about the price."},

    {Intent::init_price, as_buyer, "",
     "Would you take [price] for it?|I can offer [price].|How about [price]?|"
     "Would you consider [price] for the [title]?|I was thinking of [price]. Would that work?|"
     "I'd like to offer [price] for the [title]."},
    {Intent::init_price, as_seller, "listed",
     "I'm asking [price], as listed.|The price is [price].|I'm looking for [price] for the [title]."},
    {Intent::init_price, as_seller, "moved", "I could let you have it for [price].|I'd be willing to take [price]."},
    {Intent::init_price, as_seller, "", "I can do [price].|How does [price] sound?"},
    {Intent::init_price, as_either, "terse", "[price]?|Say [price]?"},

    {Intent::counter_price, as_either, "",
     "How about [price]?|Could you do [price]?|What would you say to [price]?|I could do [price].|"
     "Make it [price] and we have a deal.|Would [price] work for you?"},
    {Intent::counter_price, as_either, "midway", "Let's meet in the middle at [price].|Shall we split the difference at [price]?"},
    {Intent::counter_price, as_buyer, "offered",
     "That's more than I'd like to pay. How about [price]?|That's a bit steep for me. Would you take [price]?"},
    {Intent::counter_price, as_buyer, "moved",
     "I can go up to [price].|I could stretch to [price].|All right, I'll raise my offer to [price]."},
    {Intent::counter_price, as_seller, "offered",
     "That's a bit low for me. How about [price]?|I can't go that low, but I could do [price]."},
    {Intent::counter_price, as_seller, "moved",
     "I can come down to [price].|I could let you have it for [price].|I'm willing to drop to [price]."},
    {Intent::counter_price, as_either, "terse", "[price]?|Say [price]?"},

    {Intent::insist, as_either, "held",
     "I'm staying at [price].|Sorry, I have to stick with [price].|I still think [price] is fair.|"
     "My offer stands at [price].|I'd still say [price]."},
    {Intent::insist, as_either, "", "It would have to be [price].|I really do need it to be [price].|I have to say [price]."},
    {Intent::insist, as_buyer, "", "I don't want to go above [price]."},
    {Intent::insist, as_seller, "", "I don't want to go below [price]."},
    {Intent::insist, as_either, "bid",
     "My offer stands.|I'm staying with my last offer.|I'd like to stick to what I said.|I think my offer is fair."},
    {Intent::insist, as_seller, "!bid", "I'd like to stick to the listed price.|The price stands."},
    {Intent::insist, as_buyer, "!bid", "I really do need a better price.|It has to be less."},
    {Intent::insist, as_either, "terse", "Still [price].|Say [price]."},

    {Intent::vague_price, as_buyer, "",
     "The price is a little too high for me.|I was hoping you could come down a bit.|"
     "I'd need you to go lower.|I like it, but you'd have to come down on the price.|It's too high."},
    {Intent::vague_price, as_buyer, "offered", "That's too high for me. Can you do any better?"},
    {Intent::vague_price, as_seller, "priced",
     "Your offer is too low for me.|I'd need you to go higher.|We could get there if you go higher.|It's too low."},
    {Intent::vague_price, as_seller, "offered", "That's too low, I'm afraid. Can you do any better?"},
    {Intent::vague_price, as_seller, "!priced",
     "I might come down a little for the right offer.|Tell me the highest you'd pay.|I might come down."},

    {Intent::disagree, as_either, "priced",
     "Sorry, I can't do that.|No, that doesn't work for me.|I'm afraid I can't accept that.|"
     "I don't think I can agree to that."},
    {Intent::disagree, as_either, "", "No, sorry.|I'm afraid not.|I don't think so."},

    {Intent::agree, as_either, "",
     "Okay, [price] it is.|[price] works for me. Deal.|All right, we have a deal at [price].|Okay, I can do [price]."},
    {Intent::agree, as_either, "priced !settled",
     "Okay, that works for me.|You have a deal.|All right, it's a deal.|Okay, I can do that."},
    {Intent::agree, as_buyer, "priced !settled", "Okay, I'll take it."},
    {Intent::agree, as_seller, "priced !settled", "Deal. It's yours."},
    {Intent::agree, as_either, "settled", "Great, we have a deal.|Perfect, that's settled then.|Great, it's a deal."},
    {Intent::agree, as_either, "!priced !settled", "Okay.|Okay, sounds good.|Okay, fair enough."},
    {Intent::agree, as_either, "terse", "Deal.|OK, [price].|OK, say [price]."},

    {Intent::supplemental, as_seller, "known", "[answer]"},
    {Intent::supplemental, as_seller, "", "[fact]|Just so you know: [fact]|One thing to keep in mind: [fact]"},
    {Intent::supplemental, as_seller, "!settled", "I think it's good value.|I'd be glad to work something out."},
    {Intent::supplemental, as_buyer, "!settled",
     "It looks like what I'm after.|I'm trying to keep my costs down.|I'd be glad to work something out.|"
     "I like the sound of it."},
    {Intent::supplemental, as_buyer, "settled", "I'm looking forward to it."},
    {Intent::supplemental, as_seller, "settled", "I hope you enjoy it."},
    {Intent::supplemental, as_either, "terse", "I like it."},

    {Intent::thanks, as_either, "settled",
     "Thanks, a pleasure doing business with you.|Thank you! I'm glad we could agree.|Thanks very much!"},
    {Intent::thanks, as_either, "answered !settled", "Thanks for letting me know.|I see, thank you."},
    {Intent::thanks, as_either, "", "Thank you.|Thanks, I appreciate it."},

    {Intent::unknown, as_either, "", "I see.|Hmm, let me think.|All right.|Let me think about that for a moment."},
});
// clang-format on

std::vector<Template> templates_of_groups() {
  std::vector<Template> all;
  for (const TemplateGroup& group : template_groups) {
    for (const std::string_view text : wording::parts_of(group.texts, '|'))
      all.push_back({group.intent, group.role, std::string(text), "", std::string(group.when)});
  }
  return all;
}

}  // namespace

const std::vector<Template>& built_in_templates() {
  static const std::vector<Template> all = templates_of_groups();
  return all;
}

}  // namespace ctlab::dialogue
