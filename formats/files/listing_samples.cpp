#include "formats/files/listing_file.hpp"

namespace ctlab {

namespace {

ListingFile own_listings() {
  ListingFile file;
  const auto add = [&](const char* id, const char* category, const char* title, double price, double target,
                       const char* description, const char* note) {
    file.ids.emplace_back(id);
    file.listings.push_back({.title = title,
                             .category = category,
                             .description = description,
                             .note = note,
                             .price = price,
                             .target = target});
  };
  add("city-bike", "bike", "Seven-speed city bike with basket", 240, 170,
      "Steel frame, 54 cm, in dark green. Mudguards, rack, lights and a front basket. The gears shift "
      "cleanly, and the frame has a few scratches from bike stands.",
      "It is four years old. The chain and both brake pads were replaced in spring, and you can add a lock.");
  add("oak-table", "furniture", "Solid oak dining table, seats six", 420, 250,
      "180 by 90 cm, with an oiled top. The legs unscrew, so it fits in a large car. Chairs are not "
      "included.",
      "There is a pale ring from a hot pan near one end. You move next month, and could deliver it within "
      "town.");
  add("phone", "phone", "Unlocked smartphone, 128 GB, with case", 310, 220,
      "Black, and works with any carrier. The screen has always had a protector. It comes with its cable and "
      "a rubber case.",
      "It is two years old, and the battery still lasts a day. The box and the receipt are lost.");
  add("hatchback", "car", "Five-door hatchback, 92,000 miles", 6800, 4800,
      "Silver, manual, with air conditioning and a full service history. Two owners, no accidents, and a "
      "clean title.",
      "The tires are new. The rear bumper has a small dent, and the timing belt is due within a year.");
  add("studio", "housing", "Bright studio near the park, monthly rent", 1450, 1150,
      "Third floor, 420 square feet, with a balcony and a separate kitchen. Laundry is in the basement. "
      "Water and heating are included.",
      "It has stood empty for five weeks. There is no elevator, but you could include a parking space.");
  add("headphones", "electronics", "Wireless noise-cancelling headphones", 130, 80,
      "Over-ear, in gray, with a hard case and an audio cable. A charge lasts about 25 hours.",
      "They are a year old, and were used mostly on flights. The ear pads are new.");
  add("sofa", "furniture", "Three-seat sofa in blue fabric", 350, 180,
      "210 cm wide, with firm cushions and washable covers. From a home without pets or smoke. Pick-up from "
      "the ground floor.",
      "It is five years old, and one armrest has faded in the sun. You could add two matching pillows.");
  add("road-bike", "bike", "Aluminum road bike with carbon fork", 780, 550,
      "56 cm frame, 22 speeds, disc brakes, 9.4 kg. Always kept indoors, and never crashed.",
      "It has done about 3,000 miles, and was serviced last month. You could add the pedals and a pump.");
  add("camera", "electronics", "Mirrorless camera with zoom lens", 540, 410,
      "24 megapixels, with a zoom lens, a strap and a charger. The glass and the sensor are clean.",
      "It is three years old, and the corners show some wear. You have a spare battery and a bag that you no "
      "longer need.");
  add("pickup", "car", "Compact pickup truck with tow hitch", 11500, 8900,
      "White, automatic, four-wheel drive, 118,000 miles. The bed has a liner and a lockable cover.",
      "It has had one owner, and the brakes are new. There is surface rust on the wheel arches.");
  add("desk", "furniture", "Electric standing desk", 260, 160,
      "A bamboo top of 140 by 70 cm on a white frame. It rises quietly, and remembers three heights.",
      "It is eighteen months old, with a small chip on the back edge. You could help to take it apart and "
      "load it.");
  add("guitar", "music", "Acoustic guitar with padded bag", 190, 120,
      "Full size, with a solid spruce top and a warm sound. The neck is straight and the strings are new.",
      "You bought it six years ago and seldom played it. There is a scratch on the back, and you could add a "
      "tuner and a stand.");
  return file;
}

}  // namespace

const ListingFile& built_in_listings() {
  static const ListingFile file = own_listings();
  return file;
}

}  // namespace ctlab
