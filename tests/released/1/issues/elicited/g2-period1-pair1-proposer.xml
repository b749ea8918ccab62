<?xml version="1.0" encoding="UTF-8"?>
<utility_space number_of_issues="3">
  <objective index="0" name="root" type="objective" etype="objective">
    <issue index="1" name="Price" type="discrete" etype="discrete" vtype="discrete">
      <item index="1" value="160 EUR" evaluation="1" />
      <item index="2" value="180 EUR" evaluation="0.3946" />
      <item index="3" value="200 EUR" evaluation="0.0126" />
    </issue>
    <issue index="2" name="Lock" type="discrete" etype="discrete" vtype="discrete">
      <item index="1" value="Included" evaluation="1" />
      <item index="2" value="Not included" evaluation="0" />
    </issue>
    <issue index="3" name="Handover" type="discrete" etype="discrete" vtype="discrete">
      <item index="1" value="Delivered" evaluation="1" />
      <item index="2" value="Collected" evaluation="0.1085" />
    </issue>
    <weight index="1" value="0.4923" />
    <weight index="2" value="0.3337" />
    <weight index="3" value="0.1739" />
  </objective>
  <reservation value="0.3" />
  <discount_factor value="1" />
</utility_space>
